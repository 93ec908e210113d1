import { expect, it } from 'vitest';
import { isAllowed, menuFor, withFeatures, type MenuEntry, type MenuItem } from './menu.ts';

function entry(name: string, more: Partial<MenuEntry> = {}): MenuEntry {
  const flags = { hidden: false, affix: false, bar: false };
  return { name, path: `/${name}`, title: name, type: 'menu', children: [], ...flags, ...more };
}
const names = (items: (MenuItem | MenuEntry)[]): string[] =>
  items.flatMap((item) => [item.name, ...names(item.children ?? [])]);

const menu = [
  entry('home', { page: 'home', affix: true }),
  entry('shop', { children: [entry('orders', { page: 'orders', permissions: ['orders.read'] })] }),
  entry('staff', { roles: ['staff'], children: [entry('log', { page: 'log', feature: 'log' })] }),
  entry('help', { type: 'link', path: 'https://example.com' }),
];

it.each([
  [{}, true],
  [{ permissions: ['a'] }, true],
  [{ permissions: ['b', 'a'] }, true],
  [{ permissions: ['b'] }, false],
  [{ roles: ['clerk'] }, true],
  [{ roles: ['staff'] }, false],
  [{ permissions: ['b'], roles: ['clerk'] }, true],
])('judges %j for a clerk who holds a', (guard, want) => {
  expect(isAllowed(guard, { permissions: ['a'], role: 'clerk' })).toBe(want);
});

it.each([
  [{ permissions: [] }, ['home', 'help']],
  [{ permissions: ['orders.read'] }, ['home', 'shop', 'orders', 'help']],
  [{ permissions: [], role: 'staff' }, ['home', 'staff', 'log', 'help']],
])('gives %j her own items, and no empty group', (viewer, want) => {
  expect(names(menuFor(menu, viewer, (key) => key))).toEqual(want);
});

it('translates a title and keeps its key', () => {
  const [home] = menuFor(menu, { permissions: [] }, (key) => key.toUpperCase());
  expect(home?.meta).toMatchObject({ title: 'HOME', titleKey: 'home', affix: true });
});

it('leaves out the items of a feature that is off', () => {
  expect(names(withFeatures(menu, []))).not.toContain('log');
  expect(names(withFeatures(menu, ['log']))).toContain('log');
});
