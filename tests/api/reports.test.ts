import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { SourceFile } from '../../generators/source/SourceFile.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { platform, newMember, newStaff } = await startTestServer({ demo: true });
const [member, admin] = [await newMember(), await newStaff()];

const extra = {
  staff: '{ title: media.title, call: listLog }',
  goods: `{ title: media.title, call: listDemoProducts,
    columns: { code, picture, discount, featured, tags, listedOn, price } }`,
};
const reports = new Map(platform.project.reports);
for (const [name, text] of Object.entries(extra)) reports.set(name, new SourceFile(name, text));
platform.update(compileProject({ ...platform.project, reports }));

const name = 'demoSales';
const input = { from: '2025-01-01', to: '2026-03-31', period: 'day' };

async function exported(caller, body) {
  const response = await caller.fetch('/core/reportCoreService/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return Buffer.from(await response.arrayBuffer());
}

test('a definition is the compiled report', async () => {
  const definition = await member.get('getReport', { name });
  expect(definition).toEqual(JSON.parse(JSON.stringify(platform.content.reports.get(name))));
  expect(definition.list.call.operation).toBe('getDemoSales');
});

test('a query answers and refuses as the report’s own operation does', async () => {
  expect(await member.get('queryReport', { name, input })).toEqual(
    await member.get('getDemoSales', input),
  );
  const reversed = { from: '2026-02-02', to: '2026-02-01' };
  const { status, error, fields } = await member.send('getDemoSales', reversed);
  expect(status).toBe(422);
  expect(await member.send('queryReport', { name, input: reversed })).toMatchObject({
    status,
    error,
    fields,
  });
});

test.each(['getReport', 'queryReport', 'exportReport'])(
  '%s needs the operation’s permission',
  async (id) => {
    expect((await member.send(id, { name: 'staff' })).status).toBe(403);
    expect((await member.send(id, { name: 'constructor' })).status).toBe(404);
  },
);

test('whoever has that permission gets the report', async () => {
  expect(await admin.get('queryReport', { name: 'staff' })).toEqual(await admin.get('listLog', {}));
});

test('an export has the rows and totals of all the screen’s pages', async () => {
  const read = (page) => member.get('getDemoSales', { ...input, page, pageSize: 200 });
  const [first, second] = [await read(1), await read(2)];
  expect(second.rows.length).toBeGreaterThan(0);

  const columns = ['date', 'orders', 'net'];
  const [{ data }] = await readWorkbook(await exported(member, { name, input, columns }));
  expect(data).toEqual([
    ['Date', 'Orders', 'Net revenue'],
    ...[...first.rows, ...second.rows].map(({ date, orders, net }) => [
      new Date(date),
      orders,
      net,
    ]),
    ['Total', first.summary.orders, first.summary.net],
  ]);
});

test('percentages, yes and no, tags and codes are written as people read them', async () => {
  const { rows } = await member.get('listDemoProducts', { pageSize: 200 });
  const { code, price, listedOn, featured, tags } = rows.find(
    (row) => row.discount === 12.5 && row.tags.length > 1,
  );
  const { translate } = platform.call('en');
  const labels = tags.map((tag) => translate(`demo.tag.${tag}`)).join(', ');
  const body = { name: 'goods', input: { search: code } };
  const words = [featured ? 'Yes' : 'No', labels];

  const [{ data }] = await readWorkbook(await exported(member, body));
  expect(data[1]).toEqual([code, 0.125, ...words, new Date(listedOn), price]);
  const lines = parse(await exported(member, { ...body, format: 'csv' }), { bom: true });
  expect(lines[1]).toEqual([code, '12.5%', ...words, listedOn, price.toFixed(2)]);
});
