import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routesOf } from '../routing/routes.ts';
import { readMenu } from './readMenu.ts';
import { searchMenu } from './searchMenu.ts';
import { choicesOf } from './visibleItems.ts';

const page = (path: string, title = path, meta = {}) => ({
  path,
  page: 'p',
  meta: { title, ...meta },
});
const choices = (...menu: object[]) => choicesOf(readMenu({ menu })!.menu);

test.each([null, 'menu', [], { menu: {} }])('%j is no menu', (answer) => {
  expect(readMenu(answer)).toBeUndefined();
});

test('whatever a server puts in its items, what can be chosen has a title and a route', () => {
  const item = fc.dictionary(fc.constantFrom('path', 'page', 'meta', 'children'), fc.jsonValue());
  fc.assert(
    fc.property(fc.array(fc.oneof(item, fc.jsonValue())), (items) => {
      const { menu } = readMenu({ menu: items })!;
      const paths = routesOf(menu).map(({ path }) => path);
      for (const { item } of choicesOf(menu)) {
        expect(item.meta.title).toBeTypeOf('string');
        expect(paths).toContain(item.path);
      }
    }),
    { seed: 1 },
  );
});

test('only what leads somewhere can be chosen', () => {
  const link = (path: string) => ({ path, meta: { type: 'link' } });
  const offered = choices(
    page('/shown'),
    page('/hidden', 'Hidden', { hidden: true }),
    page('/orders/:id'),
    { name: 'empty group', children: [] },
    ...['https://example.com/', '/contract.json', ' JavaScript:1', 'data:text/html,x'].map(link),
  );
  expect(offered.map(({ item }) => item.path)).toEqual([
    '/shown',
    'https://example.com/',
    '/contract.json',
  ]);
});

test('a search puts titles that start with it first, and matches in groups last', () => {
  const all = choices(
    { name: 'Orders', children: [page('/a', 'Refunds')] },
    page('/b', 'My orders'),
    page('/c', 'Order form'),
    page('/d', '提现记录'),
  );
  const find = (text: string) =>
    searchMenu(all, text, ({ meta }) => meta.title).map(({ item }) => item.path);
  expect(find('ＯＲＤＥＲ')).toEqual(['/c', '/b', '/a']);
  expect(find('ref orders')).toEqual(['/a']);
  expect(find('记录')).toEqual(['/d']);
  expect(find(' ')).toHaveLength(4);
});
