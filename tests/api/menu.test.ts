import { expect, test } from 'vitest';
import { startTestServer } from '../support/server/startTestServer.ts';

const { platform, newMember, newStaff } = await startTestServer();
const [member, admin] = [await newMember(), await newStaff()];

const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.children ?? [])]);
const itemsOf = async (caller) => flatten((await caller.get('getMyMenu')).menu);
const pagesOf = async (caller) => (await itemsOf(caller)).flatMap(({ page }) => page ?? []);

test('a member and an administrator each get their own menu and permissions', async () => {
  const isForStaff = (name) => /^admin[./]/.test(name);
  expect((await pagesOf(member)).filter(isForStaff)).toEqual([]);
  expect((await member.get('getMyMenu')).permissions.filter(isForStaff)).toEqual([]);
  expect((await pagesOf(admin)).some(isForStaff)).toBe(true);

  const withdrawal = expect.objectContaining({ path: '/withdrawal' });
  expect(await itemsOf(member)).toContainEqual(withdrawal);
  expect(await itemsOf(admin)).not.toContainEqual(withdrawal);
});

test('members and staff share only the groups of home and reports', async () => {
  const groupsOf = async (caller) =>
    (await caller.get('getMyMenu')).menu.map(({ meta }) => meta.titleKey);
  const forMembers = ['members', 'shopping', 'points', 'reports', 'shortcuts'];
  const forStaff = ['reports', 'people', 'mall', 'finance', 'plan', 'administration'];
  const keysOf = (names) => ['home', ...names].map((name) => `menu.${name}`);
  expect(await groupsOf(member)).toEqual(keysOf(forMembers));
  expect(await groupsOf(admin)).toEqual([...keysOf(forStaff), 'studio.name']);
});

test('titles are in the caller’s language', async () => {
  const items = await itemsOf(member.with({ 'Accept-Language': 'ja' }));
  expect(items.length).toBeGreaterThan(0);
  for (const { meta } of items) expect(meta.title).toBe(platform.project.texts.ja[meta.titleKey]);
});
