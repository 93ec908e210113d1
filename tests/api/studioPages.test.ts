import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { planStarter } from '../../generators/scaffold/plan/planStarter.ts';
import { withPages } from '../../src/server/studio/pages/withPages.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import {
  draft,
  fetchSite,
  labels,
  menuOf,
  NOTICES,
  publish,
  text,
} from '../support/server/studio.ts';

const { url, db, platform, newStaff, newMember, newApplicant } = await startTestServer({
  demo: true,
});
const [admin, colleague, member] = [await newStaff(), await newStaff(), await newMember()];
const rowOf = async (id: string) =>
  (await admin.get('listPages', { search: id })).rows.find((row) => row.id === id);
const defaultOf = (id: string) => platform.publications.files.project.pages.get(id)!.text;

test('a draft changes nothing until it is published, and then reaches a member', async () => {
  const saved = await draft(admin, 'news/latest', NOTICES, [text('heading', 'News')]);
  expect(await rowOf('news/latest')).toMatchObject({ state: 'draft', changedBy: 'Daniel Wong' });
  expect((await fetchSite(url)).pages).not.toHaveProperty('news/latest');

  await admin.get('publishPage', saved);
  await admin.get('saveMenuItem', { kind: 'page', page: 'news/latest', path: '/news' });
  const site = await fetchSite(url);
  expect(await site.say((await site.page('news/latest')).title.key, 'ja')).toBe('News日');
  expect((await menuOf(member)).find(({ path }) => path === '/news')?.meta.title).toBe('News');
  expect((await menuOf(admin)).map(({ path }) => path)).not.toContain('/news');
  expect(await rowOf('news/latest')).toMatchObject({ state: 'published', routes: ['/news'] });
  const { rows } = await admin.get('listLog', { action: 'pagePublished' });
  expect(rows).toMatchObject([{ subject: 'news/latest', actor: admin.account }]);
});

test('a page that is started from any operation passes the check at once', async () => {
  const id = 'start/log';
  await admin.get('createPage', { id, operation: 'listLog', titles: labels('Start') });
  const { source, texts } = await admin.get('getPageDraft', { id });
  expect(source).toContain('listLog');
  expect((await admin.get('checkPage', { id, source, texts })).problems).toEqual([]);

  // All the others in one compilation, which is many times quicker than a call for each.
  const { operations } = await admin.get('getStartingPoints');
  expect(operations.length).toBeGreaterThan(30);
  const starters = operations.map(({ id: name }) => {
    const starter = planStarter(platform.content, platform.project.contract.operations.get(name));
    const words = [[starter.title, 'Start'], ...starter.texts].map(([key, en]) => text(key, en));
    return [`start/${name}`, { source: starter.source, texts: words }] as const;
  });
  const project = withPages(platform.project, new Map(starters));
  const missingTexts = new Set<string>();
  expect(compileProject(project, { missingTexts }).problems).toEqual([]);
  expect([...missingTexts]).toEqual([]);
});

test.each([
  ['a broken file', 'title: heading\nbody: [', 2, 'not valid YAML'],
  ['no map', '- a', 1, 'must be a map'],
  ['an unknown key', `${NOTICES}      colums: {}`, 5, '"columns"'],
  ['an unknown column', `${NOTICES}      columns: { txet: {} }`, 5, '"text"'],
  ['an unknown text', NOTICES.replace('heading', 'constructor'), 1, 'text key'],
  ['a write that loads', NOTICES.replace('listNotices', 'signOut'), 4, 'is a write'],
])(
  '%s is told at its line, can be saved, and cannot be published',
  async (_, source, line, told) => {
    const saved = await draft(admin, 'faulty', source);
    const check = await admin.get('checkPage', {
      id: 'faulty',
      source,
      texts: [text('heading', 'A')],
    });
    expect(check.preview).toBeNull();
    expect(check.problems).toContainEqual({ line, message: expect.stringContaining(told) });

    expect(await admin.send('publishPage', saved)).toMatchObject({ error: 'errors.failsCheck' });
    expect(await admin.get('getPageDraft', { id: 'faulty' })).toMatchObject({ ...saved, source });
    expect((await admin.get('listPageVersions', { id: 'faulty' })).rows).toEqual([]);
  },
);

test.each([
  [[{ key: 'heading', en: 'A' }], 'missing in zh-cn, zh-tw, ja'],
  [[text('heading', 'A'), text('heading', 'B')], 'listed twice'],
  [[text('heading', 'A'), labels('B')], 'needs a key'],
  [[text('heading', '$t(heading)')], 'may not contain'],
  [[{ ...text('heading', 'A'), ja: '{{a}}' }], 'placeholders'],
])('the texts %j cannot be published', async (texts, reason) => {
  const answer = await admin.send('publishPage', await draft(admin, 'worded', NOTICES, texts));
  expect(answer.message).toContain(reason);
});

test.each(['__proto__', '../menu', '/a', 'a//b', 'a.b', 'a:b', 'A', 'a'.repeat(81)])(
  '%s is no page ID',
  async (id) => {
    const input = { id, operation: 'listNotices', titles: labels('A') };
    expect(await admin.send('createPage', input)).toMatchObject({ status: 422 });
  },
);

test('the names of an object’s own machinery are names like any other', async () => {
  expect((await admin.send('getPageDraft', { id: 'constructor' })).status).toBe(404);
  const source = NOTICES.replace('heading', '__proto__');
  await publish(admin, 'constructor', source, [text('__proto__', 'Plain')]);
  const site = await fetchSite(url);
  expect(await site.say((await site.page('constructor')).title.key)).toBe('Plain');
});

test('an ID is taken once, and a page has a size limit', async () => {
  for (const id of ['home/notices', 'studio/new']) {
    const input = { id, operation: 'listNotices', titles: labels('A') };
    expect(await admin.send('createPage', input)).toMatchObject({ error: 'errors.nameTaken' });
  }
  const huge = await admin.send('checkPage', { id: 'a', source: '#'.repeat(1024 * 1024 + 1) });
  expect(huge).toMatchObject({ status: 413, message: expect.stringContaining('1 MB') });
});

test('of editors who build on one revision, one succeeds and the others hear who', async () => {
  const at = await draft(admin, 'shared', NOTICES);
  const editors = [admin, colleague, await newStaff(), await newStaff()];
  const answers = await Promise.all(
    editors.map((editor, index) =>
      editor.send('savePageDraft', { ...at, source: `${NOTICES}# ${index}` }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(answers.find(({ status }) => status === 409)?.message).toContain('Daniel Wong');
  const winner = answers.findIndex(({ status }) => status === 200);
  expect((await admin.get('getPageDraft', { id: 'shared' })).source).toContain(`# ${winner}`);
  for (const id of ['publishPage', 'discardPageDraft', 'resetPage'] as const) {
    expect(await admin.send(id, at)).toMatchObject({ error: 'errors.changedMeanwhile' });
  }
});

test('versions can be compared, rolled back to and reset, and are never changed', async () => {
  const id = 'home/notices';
  const original = (await fetchSite(url)).pages[id];
  await publish(admin, id, NOTICES, [text('heading', 'First')]);
  const first = (await fetchSite(url)).pages[id];
  const second = await publish(admin, id, `${NOTICES}      pageSize: 5\n`);

  const compared = await admin.get('comparePageVersions', { id, before: 0, after: 1 });
  expect(compared).toEqual({ before: defaultOf(id), after: expect.stringContaining('en: First') });
  expect((await admin.get('comparePageVersions', { id })).after).toContain('pageSize: 5');

  const back = await admin.get('rollBackPage', { ...second, version: 1 });
  expect((await fetchSite(url)).pages[id]).toBe(first);
  const reset = await admin.get('resetPage', back);
  expect((await fetchSite(url)).pages[id]).toBe(original);
  expect((await admin.send('resetPage', reset)).error).toBe('errors.originalData');
  expect((await admin.send('rollBackPage', { ...reset, version: 9 })).status).toBe(404);

  const { rows } = await admin.get('listPageVersions', { id });
  expect(rows.map(({ action }) => action)).toEqual([
    'reset',
    'rolledBack',
    'published',
    'published',
  ]);
  await expect(sql`delete from studio_versions`.execute(db)).rejects.toThrow('final');
});

test('a page that is already open still gets its files after a publication', async () => {
  const form = (rule: string) =>
    `title: heading\nbody:\n  - form:\n      fields: { name: { local: ${rule} } }\n`;
  await publish(admin, 'open', form('string'));
  const old = await fetchSite(url);
  await publish(admin, 'open', form('integer'), [text('heading', 'Other')]);
  expect((await fetchSite(url)).pages.open).not.toBe(old.pages.open);

  const { body, title } = await old.page('open');
  expect(await old.say(title.key)).toBe('open');
  expect((await fetch(`${url}/ui/${body[0].validator}`)).status).toBe(200);
  expect((await fetch(`${url}/ui/0123.js`)).status).toBe(404);
});

test('a page is not removed or changed while something needs it', async () => {
  const at = await publish(admin, 'needed', `${NOTICES}params: { id: integer }`);
  const item = await admin.get('saveMenuItem', { kind: 'page', page: 'needed', path: '/needed' });
  const link = '  - actions: [{ label: ui.view, go: { to: /needed, with: { id: 1 } } }]';
  const needing = await publish(admin, 'needing', NOTICES + link);

  expect((await admin.send('resetPage', at)).error).toBe('errors.pageInMenu');
  expect((await admin.send('deleteMenuItem', item)).message).toContain('needing.yaml:5');
  const bare = await draft(admin, 'needed', NOTICES);
  expect((await admin.send('publishPage', bare)).message).toContain('parameter "id"');

  await admin.get('resetPage', needing);
  await admin.get('deleteMenuItem', item);
  await admin.get('resetPage', bare);
  expect(await rowOf('needed')).toBeUndefined();
});

test('the studio’s pages and the login form stay as they are', async () => {
  const locked = { id: 'studio/pages', revision: 0, source: NOTICES };
  expect((await admin.send('savePageDraft', locked)).error).toBe('errors.lockedOut');

  const login = defaultOf('auth/login');
  for (const source of [NOTICES, `${login}\npermission: admin.log.read`]) {
    const answer = await admin.send('publishPage', await draft(admin, 'auth/login', source));
    expect(answer.message).toContain('so that people can sign in');
  }
  await publish(admin, 'auth/login', `${login}  - text: heading\n`);
});

test('a page for members gives them nothing of an administrator’s call', async () => {
  const source = `title: heading
role: member
body:
  - list: { call: listLog, role: member, columns: { subject: {} } }`;
  await publish(admin, 'leak', source);
  await admin.get('saveMenuItem', { kind: 'page', page: 'leak', path: '/leak' });
  expect((await menuOf(member)).map(({ path }) => path)).toContain('/leak');

  expect((await member.send('listLog')).status).toBe(403);
  const exported = await member.fetch('/fileExport?page=leak&block=list&format=csv');
  expect([exported.status, await exported.text()]).toEqual([
    403,
    expect.not.stringContaining('leak'),
  ]);

  await publish(admin, 'leak', source.replace('listLog', 'listNotices').replace('subject', 'text'));
  expect((await member.fetch('/fileExport?page=leak&block=list&format=csv')).status).toBe(200);
});

test('a page’s texts reword the page, but neither its review nor an error', async () => {
  const id = 'wallet/withdrawal';
  const before = await fetchSite(url);
  const { review } = (await before.page(id)).operations.applyForWithdrawal;
  const { title } = await before.page(id);
  const keys = [title.key, 'errors.forbidden', ...review.map(({ label }) => label)];
  const texts = [...new Set(keys)].map((key) => text(key, 'Free'));
  await publish(admin, id, defaultOf(id), texts);

  const after = await fetchSite(url);
  const page = await after.page(id);
  expect(await after.say(page.title.key)).toBe('Free');
  expect(page.operations.applyForWithdrawal.review).toEqual(review);
  for (const key of keys) expect(await after.say(key)).toBe(await before.say(key));
  expect((await member.send('listLog')).message).not.toContain('Free');
});

test('a write in the preview shows in the preview, and leaves the database untouched', async () => {
  const { form } = await newApplicant();
  const tables = (await db.introspection.getTables()).filter(({ name }) => name !== 'sessions');
  const dump = () =>
    Promise.all(
      tables.map(({ name }) =>
        sql`select md5(t::text) from ${sql.table(name)} t order by 1`.execute(db),
      ),
    );
  const mock = async (request: object, earlier: object[] = []) => {
    const { content } = await admin.get('mockCall', { request, earlier });
    return JSON.parse(Buffer.from(content, 'base64').toString()).data;
  };
  const post = (path: string, body = {}) => ({ method: 'POST', path, body: JSON.stringify(body) });
  const [list, write] = [
    post('/app/applyPayApiService/getDataList.do'),
    post('/app/applyPayApiService/save.do', form),
  ];

  const before = await dump();
  expect(await mock(write)).toMatchObject({ id: expect.any(Number) });
  await mock(post('/app/userAppService/doLogout.do'));
  await mock(post('/app/sysMenuService/reset.do'));
  expect((await mock(list, [write])).total).toBe((await mock(list)).total + 1);
  expect(await dump()).toEqual(before);
  expect((await admin.send('mockCall', { request: post('//elsewhere') })).status).toBe(404);
});

test('the vocabulary has the language, and each call’s fields', async () => {
  const { schema, operations, widgets, texts } = await admin.get('getPageVocabulary');
  expect(JSON.stringify(schema)).toContain('rowActions');
  expect(operations.find(({ id }) => id === 'listLog')).toMatchObject({
    inputs: expect.arrayContaining(['actor']),
    columns: expect.arrayContaining(['subject']),
  });
  expect([widgets.includes('pageSource'), texts['ui.save']]).toEqual([true, 'Save']);
});
