import { describe, expect, test } from 'vitest';
import { startTestServer } from '../support/server/startTestServer.ts';
import { changeItem, labels, menuOf, menuRow, publish } from '../support/server/studio.ts';

const { newStaff, newMember } = await startTestServer();
const [admin, member] = [await newStaff(), await newMember()];

describe('the menu', () => {
  const itemAt = async (path: string) => (await menuOf(member)).find((item) => item.path === path);
  const group = (name: string, parent?: string) =>
    admin.get('saveMenuItem', { kind: 'group', titles: labels(name), parent });

  test('takes new groups, links and orders, and returns to its default', async () => {
    const original = await member.get('getMyMenu');
    const help = await group('Help');
    const link = { kind: 'link', address: 'https://example.com/', parent: help.id } as const;
    await admin.get('saveMenuItem', { ...link, titles: labels('Site'), icon: 'globe' });
    await changeItem(admin, '/notices', {
      parent: help.id,
      titles: labels('Inbox'),
      icon: undefined,
    });
    await admin.get('moveMenuItem', { id: '/notices', direction: 'down' });

    const { menu } = await member.with({ 'Accept-Language': 'zh-tw' }).get('getMyMenu');
    expect(menu.at(-1)?.children?.map(({ meta }) => [meta.title, meta.icon])).toEqual([
      ['Site繁', 'globe'],
      ['Inbox繁', undefined],
    ]);
    expect((await admin.send('deleteMenuItem', help)).error).toBe('errors.notEmpty');

    await admin.get('resetMenu', {});
    expect(await member.get('getMyMenu')).toEqual(original);
  });

  test('offers the icons of the font, and takes no other', async () => {
    expect((await admin.get('getMenuTerms')).icons).toEqual(
      expect.arrayContaining(['globe', 'home']),
    );
    expect((await changeItem(admin, '/notices', { icon: 'unicorn' })).error).toBe(
      'studio.unknownIcon',
    );
  });

  test('hides and restricts a built-in item, but does not delete or re-route it', async () => {
    const { data: at } = await changeItem(admin, '/usercenter', { hidden: true });
    expect((await itemAt('/usercenter'))?.meta.hidden).toBe(true);
    expect((await admin.send('deleteMenuItem', at)).error).toBe('errors.originalData');
    const moved = await changeItem(admin, '/usercenter', { path: '/me' });
    expect(moved.error).toBe('errors.originalData');

    await changeItem(admin, '/usercenter', { permissions: ['admin.log.read'] });
    expect(await itemAt('/usercenter')).toBeUndefined();
    expect((await changeItem(admin, '/usercenter', at)).error).toBe('errors.changedMeanwhile');

    const { revision } = await menuRow(admin, '/usercenter');
    await admin.get('resetMenu', { id: '/usercenter', revision });
    expect((await itemAt('/usercenter'))?.meta.hidden).toBe(false);
  });

  test.each([
    ['/studio/menu', { hidden: true }],
    ['/studio/menu', { page: 'admin/log' }],
    ['/studio/pages/:id', { permissions: ['wallet.read'] }],
    ['studio.name', { hidden: true }],
    ['studio.name', { permissions: ['admin.page.manage'] }],
  ])('refuses to lock the studio: %s with %j', async (id, changes) => {
    expect((await changeItem(admin, id, changes)).error).toBe('errors.lockedOut');
  });

  test('keeps the studio out of a hidden group, and a group out of itself', async () => {
    const outer = await group('Outer');
    const inner = await group('Inner', outer.id);
    expect((await changeItem(admin, outer.id, { parent: inner.id })).error).toBe(
      'errors.wrongGroup',
    );
    await changeItem(admin, outer.id, { hidden: true });
    const moved = await changeItem(admin, 'studio.name', { parent: inner.id });
    expect(moved.error).toBe('errors.lockedOut');
  });

  test.each([
    [{ path: '/LOGIN' }, 'errors.nameTaken'],
    [{ path: '/withdrawalDetail/:other' }, 'errors.nameTaken'],
    [{ path: '/ui/page' }, 'errors.nameTaken'],
    [{ path: '/system/dic/get' }, 'errors.nameTaken'],
    [{ path: '/:all' }, 'studio.routeInvalid'],
    [{ path: '/new/:id' }, 'errors.failsCheck'],
    [{ page: 'constructor' }, 'errors.failsCheck'],
    [{ permissions: ['admin.nothing'] }, 'errors.failsCheck'],
    [{ parent: '/dashboard' }, 'errors.wrongGroup'],
    [{ icon: 'nothing' }, 'studio.unknownIcon'],
    [{ titles: labels('$t(app.name)') }, 'studio.plainLabel'],
    [{ kind: 'group' }, 'errors.titlesNeeded'],
    [{ kind: 'link', address: 'javascript:void(0)', titles: labels('A') }, 'errors.failsCheck'],
    [{ kind: 'iframe', address: 'https://example.com', titles: labels('A') }, 'errors.failsCheck'],
  ])('refuses an item with %j', async (changes, error) => {
    const item = { kind: 'page', page: 'home/notices', path: '/new', ...changes };
    expect((await admin.send('saveMenuItem', item)).error).toBe(error);
  });
});

describe('dictionaries', () => {
  const optionsOf = async (name: string) => (await member.get('getDictionary', { name })).options;
  const value = (parent: string, name: string, more = {}) =>
    admin.send('saveDictionaryValue', { parent, value: name, labels: labels(name), ...more });

  test('are added with values in order, and stay while a page uses them', async () => {
    const at = await admin.get('saveDictionary', { name: 'constructor' });
    const { data: post } = await value('constructor', 'post');
    await value('constructor', '2');
    const { data: child } = await value(post.id, 'express');
    await value('constructor', 'post', { revision: post.revision, tone: 'info' });
    expect(await optionsOf('constructor')).toEqual([
      {
        value: 'post',
        label: 'post',
        tone: 'info',
        children: [{ value: 'express', label: 'express' }],
      },
      { value: '2', label: '2' },
    ]);
    expect((await value('constructor', 'post')).error).toBe('errors.nameTaken');
    expect((await value('constructor', 'post', { revision: post.revision })).status).toBe(409);
    await admin.get('deleteDictionaryValue', child);

    const fields = '{ name: { local: string, dictionary: constructor } }';
    const page = await publish(admin, 'way', `title: heading\nbody: [form: { fields: ${fields} }]`);
    expect((await admin.send('deleteDictionary', at)).message).toContain('way.yaml:2');
    await admin.get('resetPage', page);
    await admin.get('deleteDictionary', at);
    await admin.get('saveDictionary', { name: 'constructor' });
    expect(await optionsOf('constructor')).toEqual([]);
  });

  test('that ship with the product can be relabelled and reset, but not deleted', async () => {
    const original = await optionsOf('readStatus');
    const { data: at } = await value('readStatus', 'read', { revision: 0, tone: 'success' });
    expect((await optionsOf('readStatus'))[1]).toEqual({
      value: 'read',
      label: 'read',
      tone: 'success',
    });

    expect((await value('readStatus', 'skimmed')).error).toBe('errors.fixedValues');
    expect((await admin.send('deleteDictionaryValue', at)).error).toBe('errors.originalData');
    const whole = await admin.send('deleteDictionary', { id: 'readStatus', revision: 0 });
    expect(whole.error).toBe('errors.originalData');
    expect((await admin.send('saveDictionary', { name: 'readStatus' })).error).toBe(
      'errors.nameTaken',
    );
    expect((await value('nothing', 'a')).status).toBe(404);

    await admin.get('resetDictionaryValue', at);
    expect(await optionsOf('readStatus')).toEqual(original);
  });
});
