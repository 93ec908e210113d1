import { expect, test } from 'vitest';
import { readMenu } from '../menu/readMenu.ts';
import { normalize, withQuery } from './address.ts';
import { resolveHome } from './resolveHome.ts';
import { findRoute, routesOf } from './routes.ts';

const { menu } = readMenu({
  menu: [
    { path: '/orders/:id', page: 'order' },
    { name: 'shop', children: [{ path: '/orders/new', page: 'new' }] },
    { path: '/orders/new', page: 'twice' },
    { path: '/商品', page: 'goods' },
    { path: '/files/:name.pdf', page: 'file' },
    { path: '/away', page: 'x', meta: { type: 'link' } },
  ],
})!;
const routes = routesOf(menu);

test.each([
  ['/orders/new?from=1', 'new', {}],
  ['/orders/new/', 'new', {}],
  ['/orders/a%2Fb%20c', 'order', { id: 'a/b c' }],
  ['/%E5%95%86%E5%93%81', 'goods', {}],
  ['/Orders/NEW', 'new', {}],
  ['/orders/Ab', 'order', { id: 'Ab' }],
  ['/orders/100%', 'order', { id: '100%' }],
  ['/orders/%252F', 'order', { id: '%2F' }],
  ['/files/a.b.pdf', 'file', { name: 'a.b' }],
  ['/files/.pdf', undefined, undefined],
  ['/orders/7/more', undefined, undefined],
  ['/orders/', undefined, undefined],
  ['/orders', undefined, undefined],
  ['/away', undefined, undefined],
])('%s is the page %s', (address, page, params) => {
  const match = findRoute(routes, address);
  expect([match?.route.item.page, match?.params]).toEqual([page, params]);
});

test('a route knows its groups', () => {
  expect(findRoute(routes, '/orders/new')?.route.parents.map(({ name }) => name)).toEqual(['shop']);
});

test('addresses are spelt one way', () => {
  expect(normalize('/商品?q=a b')).toBe('/%E5%95%86%E5%93%81?q=a%20b');
  expect(withQuery('/orders?page=2', new URLSearchParams())).toBe('/orders');
});

test.each([
  ['/', '/商品', false, '/商品'],
  ['/', '/forbidden', true, '/orders/new'],
  ['/forbidden', '/forbidden', true, '/orders/new'],
  ['/forbidden', '/forbidden', false, '/forbidden'],
  ['/other', '/forbidden', true, '/other'],
])('%s, with home at %s and certainty %s, leads to %s', (address, home, isCertain, wanted) => {
  expect(resolveHome(address, home, routes, isCertain)).toBe(wanted);
});
