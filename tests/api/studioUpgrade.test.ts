import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { Api } from '../support/server/Api.ts';
import { createDatabase } from '../support/server/createDatabase.ts';
import {
  changeItem,
  fetchSite,
  labels,
  menuOf,
  menuRow,
  NOTICES,
  publish,
  text,
} from '../support/server/studio.ts';

/** The platform's files in a folder of their own, on a database that outlives each server. */
async function install() {
  const project = await mkdtemp(path.join(tmpdir(), 'rattan-upgrade-'));
  for (const part of ['rattan.yaml', 'openapi', 'schemas', 'locales']) {
    await cp(path.join(packageRoot, part), path.join(project, part), { recursive: true });
  }
  const { location: database, drop } = await createDatabase();
  onTestFinished(() => drop().finally(() => rm(project, { recursive: true })));
  let session: Api | undefined;

  async function start(watch = false) {
    const lines: string[] = [];
    const log = { level: 'error', stream: { write: (line: string) => void lines.push(line) } };
    const options = { project, database, watch, log, host: '127.0.0.1', port: 0, demo: false };
    const server = await startServer(options);
    const visitor = new Api(server.url, server.platform.project.contract);
    session ??= await visitor.signIn('admin', server.firstAdministrator!.password);
    return { ...server, lines, admin: visitor.with(session.headers) };
  }

  async function edit(file: string, from: string, to: string) {
    const old = await readFile(path.join(project, file), 'utf8');
    expect(old).toContain(from);
    await writeFile(path.join(project, file), old.replace(from, to));
  }
  return { start, edit };
}

test('after an upgrade, what no longer fits is reported and kept, and the rest is served', async () => {
  const { start, edit } = await install();
  await edit('rattan.yaml', 'widgets: [', 'widgets: [stars, ');
  const old = await start();
  const original = (await fetchSite(old.url)).pages['admin/audit'];
  const starred =
    'title: heading\nbody: [form: { fields: { name: { local: string, widget: stars } } }]';
  await publish(old.admin, 'admin/audit', starred);
  await publish(old.admin, 'starred', starred);
  await publish(old.admin, 'sound', NOTICES);
  await publish(old.admin, 'admin/log', NOTICES);
  const item = await old.admin.get('saveMenuItem', {
    kind: 'page',
    page: 'starred',
    path: '/stars',
  });
  await changeItem(old.admin, '/media', { icon: 'star' });
  await old.admin.get('moveMenuItem', { id: '/media', direction: 'up' });
  const relabel = { parent: 'readStatus', value: 'read', revision: 0, labels: labels('Paid') };
  await old.admin.get('saveDictionaryValue', relabel);
  await old.stop();

  await edit('rattan.yaml', 'stars, ', '');
  await edit(
    'schemas/menu.yaml',
    '{ path: /log,',
    '{ path: /new, page: admin/audit }\n      - { path: /log,',
  );
  // A default now needs a parameter that the published page lacks.
  await edit('schemas/pages/admin/log.yaml', 'body:', 'params: { who: string }\nbody:');
  const link = 'body:\n  - actions: [{ label: ui.view, go: { to: /log, with: { who: 1 } } }]';
  await edit('schemas/pages/home/notices.yaml', 'body:', link);
  const line =
    'x-review:\n      - { label: fields.status, value: "\'read\'", dictionary: readStatus }';
  await edit('openapi/wallet/withdrawals.yaml', 'x-review:', line);
  const { url, admin, lines, stop, platform } = await start();
  onTestFinished(stop);

  expect(platform.content.problems).toEqual([]);
  const reported = lines.map((one) => JSON.parse(one).edit);
  expect(reported.sort()).toEqual([
    `menuItem:${item.id}`,
    'page:admin/audit',
    'page:admin/log',
    'page:starred',
  ]);
  const { pages } = await fetchSite(url);
  expect([pages['admin/audit'], 'starred' in pages, 'sound' in pages]).toEqual([
    original,
    false,
    true,
  ]);
  const { rows } = await admin.get('listPages', { state: 'misfit' });
  expect(rows.map(({ id }) => id)).toEqual(['admin/audit', 'admin/log', 'starred']);
  expect(rows[0]?.problems.join()).toContain('"stars"');
  expect((await admin.get('getPageDraft', { id: 'starred' })).source).toBe(starred);
  expect((await menuRow(admin, item.id)).state).toBe('misfit');
  const menu = await menuOf(admin);
  expect(menu.map((one) => one.path)).toContain('/new');
  expect(menu.find((one) => one.path === '/media')?.meta.icon).toBe('star');

  // The dictionary is now shown before points move, so its labels are the files' again.
  expect(JSON.stringify(await admin.get('getDictionary', { name: 'readStatus' }))).not.toContain(
    'Paid',
  );
  const refused = await admin.send('saveDictionaryValue', { ...relabel, revision: 1 });
  expect(refused.error).toBe('errors.fixedLabels');

  // Mending the page brings its menu item back, while the others still wait.
  await publish(admin, 'starred', starred.replace('stars', 'text'));
  expect((await menuOf(admin)).map((one) => one.path)).toContain('/stars');
});

test('with --watch, a change to the files leaves what is published on top', async () => {
  const { start, edit } = await install();
  const { url, admin, stop } = await start(true);
  onTestFinished(stop);
  await publish(admin, 'sound', NOTICES, [text('heading', 'Sound')]);
  const before = await fetchSite(url);

  await edit('schemas/pages/admin/log.yaml', 'sort: -at', 'sort: at');
  await vi.waitFor(async () => {
    const { pages } = await fetchSite(url);
    expect(pages['admin/log']).not.toBe(before.pages['admin/log']);
    expect(pages.sound).toBe(before.pages.sound);
  }, 60_000);
});
