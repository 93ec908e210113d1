import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { toHundredths } from '../../src/contract/amount.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { platform, visitor, newMember, newStaff } = await startTestServer({ demo: true });
const member = await newMember();
const { rows: all } = await member.get('listDemoProducts', { pageSize: 200 });
const sumOf = (rows, key) => rows.reduce((sum, row) => sum + toHundredths(row[key]), 0n);

test('members and administrators get the same 137 goods', async () => {
  const { rows, total } = await (await newStaff()).get('listDemoProducts', { pageSize: 200 });
  expect({ rows, total }).toEqual({ rows: all, total: 137 });
  expect(new Set(all.map(({ name }) => name)).size).toBe(137);
  expect(new Set(all.map(({ status }) => status)).size).toBe(4);
  expect(await member.get('getDemoProduct', { id: 42 })).toEqual(all[41]);
  expect((await member.send('getDemoProduct', { id: 138 })).status).toBe(404);
});

test.each([
  [{ search: ' ＣＯＦＦＥＥ ' }, ({ name }) => name.includes('coffee')],
  [{ search: '004107' }, ({ id }) => id === 1],
  [
    { category: 'home', status: 'onSale' },
    (row) => row.category === 'home' && row.status === 'onSale',
  ],
  [{ from: '2026-02-01', to: '2026-02-28' }, ({ listedOn }) => listedOn.startsWith('2026-02')],
])('the filter %j narrows the rows and the summary', async (filter, matches) => {
  const wanted = all.filter(matches);
  const { rows, total, summary } = await member.get('listDemoProducts', { ...filter, pageSize: 2 });
  expect(wanted.length).toBeGreaterThan(0);
  expect({ rows, total }).toEqual({ rows: wanted.slice(0, 2), total: wanted.length });
  expect(toHundredths(summary.stockValue)).toBe(sumOf(wanted, 'stockValue'));
});

test.each([
  ['zh-cn', '白咖啡（经典款）'],
  ['zh-tw', '白咖啡（經典款）'],
  ['ja', 'ホワイトコーヒー（定番）'],
])('names are searched and given in %s', async (language, name) => {
  const caller = member.with({ 'Accept-Language': language });
  expect((await caller.get('listDemoProducts', { search: name })).rows).toMatchObject([
    { id: 1, name },
  ]);
  const { rows } = await caller.get('listDemoProducts', { pageSize: 200 });
  expect(rows.filter((row) => /demo\./.test(row.name + row.description))).toEqual([]);
});

test('the tree rows and the options both end in the goods', async () => {
  const leaves = (nodes) => nodes.flatMap((node) => (node.children ? leaves(node.children) : node));
  const codes = all.map(({ code }) => code);
  const { rows } = await member.get('listDemoCategories', {});
  const { options } = await member.get('getDemoMenu');
  expect(
    leaves(rows)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(codes);
  expect(
    leaves(options)
      .map(({ value }) => value)
      .sort(),
  ).toEqual(codes);
  expect(sumOf(rows, 'stockValue')).toBe(sumOf(all, 'stockValue'));
});

test('a header makes the status call refuse', async () => {
  expect(await member.get('getDemoStatus', {})).toEqual({ allowed: true });
  expect(await member.with({ 'X-Demo-Forbidden': 'true' }).send('getDemoStatus')).toMatchObject({
    status: 403,
    error: 'errors.forbidden',
  });
});

test('each verb echoes what it got, without the signature fields', async () => {
  const received = { name: 7, nested: { list: [1, null, '二'] }, constructor: 'kept' };
  for (const method of ['POST', 'PUT', 'PATCH']) {
    const answer = await member.get(`${method.toLowerCase()}Demo`, {
      ...received,
      appType: 'h5App',
    });
    expect(answer).toEqual({ method, received });
  }
  expect(await member.get('deleteDemo', { id: 3 })).toEqual({
    method: 'DELETE',
    received: { id: 3 },
  });
});

test('the name "taken" is refused beside its field, as the check foretells', async () => {
  expect(await member.send('postDemo', { name: 'taken' })).toMatchObject({
    status: 422,
    fields: { name: 'This name is already taken.' },
  });
  expect((await member.get('checkDemoName', { name: 'taken' })).available).toBe(false);
  expect((await member.get('checkDemoName', { name: 'free' })).available).toBe(true);
});

test('the code call says that it sent nothing', async () => {
  expect(await member.get('sendDemoCode', { phone: '012-345 6789' })).toEqual({
    sent: false,
    note: expect.stringContaining('no code was sent'),
  });
});

test('the download is a price list', async () => {
  const response = await member.fetch('/demo/download');
  expect(response.headers.get('content-disposition')).toContain('filename="Price list.csv"');
  expect(parse(await response.text(), { from: 2 })).toEqual(
    all.map(({ code, name, price }) => [code, name, price.toFixed(2)]),
  );
});

test('sales add up alike by day, week and month, and empty periods are only in the series', async () => {
  const read = (period) =>
    member.get('getDemoSales', { from: '2026-01-28', to: '2026-04-02', period, pageSize: 200 });
  const [days, weeks, months] = [await read('day'), await read('week'), await read('month')];
  const dates = (rows) => rows.map(({ date }) => date);

  for (const { rows, series, summary } of [days, weeks, months]) {
    expect(summary).toEqual(days.summary);
    expect([sumOf(rows, 'net'), sumOf(series, 'net')]).toEqual(
      Array(2).fill(toHundredths(summary.net)),
    );
  }
  expect(days.series).toHaveLength(65);
  expect(days.rows[0].date).toBe('2026-03-10');
  expect(dates(weeks.series).slice(0, 3)).toEqual(['2026-01-28', '2026-02-02', '2026-02-09']);
  expect(dates(months.series)).toEqual(['2026-01-28', '2026-02-01', '2026-03-01', '2026-04-01']);
  expect(dates(months.rows)).toEqual(['2026-03-01', '2026-02-01', '2026-01-28']);
});

test.each([
  [{ from: '2026-01-01' }, 'validation.required'],
  [{ from: '2026-01-02', to: '2026-01-01' }, 'dates.reversed'],
  [{ from: '1000-01-01', to: '2999-12-31' }, 'errors.rangeTooLong'],
])('sales refuse the range %j', async (range, error) => {
  expect(await member.send('getDemoSales', range)).toMatchObject({
    status: 422,
    error,
    fields: { to: expect.any(String) },
  });
});

test('the demo’s media library has pictures that anyone can open', async () => {
  const { rows } = await (await newStaff()).get('listFiles', {});
  const picture = rows.find(({ width }) => width !== null);
  expect((await visitor.fetch(picture.url)).headers.get('content-type')).toMatch(/^image\//);
});

test('every call under /demo belongs to the demo feature', () => {
  const operations = [...platform.project.contract.operations.values()];
  const features = operations
    .filter(({ path }) => path.startsWith('/demo/'))
    .map(({ feature }) => feature);
  expect(new Set(features)).toEqual(new Set(['demo']));
});
