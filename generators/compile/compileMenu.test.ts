import { expect, it } from 'vitest';
import { compileShop, settings } from '../../tests/support/compile/shop.ts';

const MENU = 'schemas/menu.yaml';

const withItem = (item: string) => ({
  [MENU]: `public:\n  - { path: /login, page: blank }\nmenu:\n  - { ${item} }`,
});

it.each([
  ['path: /a, page: blnk', 'Unknown page "blnk". Did you mean "blank"?'],
  ['path: /login, page: blank', 'The route /login is used twice.'],
  ['path: a, page: blank', 'This item needs a "path" that starts with a slash.'],
  ['path: /a/:code, page: blank', 'The page does not list "code" under its "params".'],
  ['path: /a/:toString, page: blank', 'The page does not list "toString" under its "params".'],
  ['path: /a, page: blank, permission: goods.red', 'Unknown permission "goods.red". Did you mean'],
  ['path: /a, page: blank, feature: demo', 'Unknown feature "demo".'],
  ['path: /a, page: blank, title: shop.titl', 'Unknown text key "shop.titl". Did you mean'],
  ['title: shop.title', 'An item needs one of "page", "link", "iframe" and "children".'],
  ['children: []', 'This item needs a "title".'],
  ['title: ui.view, link: "javascript:go()"', '"javascript:go()" is not an http or https address.'],
  ['title: ui.view, link: //example.com', '"//example.com" is not an http or https address.'],
  ['title: ui.view, link: /\\example.com', '"/\\example.com" is not an http or https address.'],
  ['title: ui.view, path: /a, iframe: "https://example.com/a"', 'List https://example.com under'],
])('refuses the item { %s }', async (item, message) => {
  const { problems } = await compileShop(withItem(item));
  expect(problems).toEqual([expect.stringContaining(`${MENU}:4: ${message}`)]);
});

it('frames a trusted origin', async () => {
  const { problems, compiled } = await compileShop({
    ...withItem('title: ui.view, path: /a, iframe: "https://example.com/a"'),
    'rattan.yaml': { ...settings, trustedOrigins: ['https://example.com'] },
  });
  expect(problems).toEqual([]);
  expect(compiled.menu).toMatchObject([{ type: 'iframe', page: 'https://example.com/a' }]);
});
