import { describe, expect, it } from 'vitest';
import { compileBody, compileShop, PAGE, settings } from '../../tests/support/compile/shop.ts';

const LIST = '- list: { call: listGoods }';
const FORM = '- form: { call: addGood }';

describe('the operations that a page carries', () => {
  it.each([
    ['- text: shop.title', []],
    [LIST, ['listGoods']],
    ['- list: { call: GET /goods }', ['listGoods']],
    ['- form: { call: placeOrder }', ['placeOrder', 'getOrderTerms']],
    ['- actions: [{ label: ui.add, dialog: { body: [form: { call: addGood }] } }]', ['addGood']],
  ])('for %s are %j', async (blocks, want) => {
    expect(Object.keys((await compileBody(blocks)).operations)).toEqual(want);
  });

  it('bring nothing else of the contract to the browser', async () => {
    const { compiled } = await compileShop({
      [PAGE]: `{title: shop.title, body: [${LIST.slice(2)}]}`,
    });
    const served = compiled.assets.get(compiled.site.pages.page!);
    expect(served).toContain('listGoods');
    expect(served).not.toMatch(/addGood|placeOrder|quantity|components/);
  });

  it('keep two lists apart that read one answer in two ways', async () => {
    const { body, operations } = await compileBody(`
      - list: { call: listGoods }
      - list: { call: listGoods, style: { rows: newest } }
      - list: { call: listGoods }`);
    const used = body.map((block) => block.type === 'list' && operations[block.call.operation]);
    expect(used).toMatchObject(
      ['rows', 'newest', 'rows'].map((rows) => ({ id: 'listGoods', list: { rows } })),
    );
    expect(Object.keys(operations)).toHaveLength(2);
  });
});

describe('the permissions that calls imply', () => {
  const REMOVE = '{ label: ui.delete, call: deleteGood, with: { id: 1 } }';

  it.each([
    [LIST, ['goods.read']],
    [`${LIST}\n${FORM}`, ['goods.read', 'goods.write']],
    [`- text: shop.title\n${FORM}`, ['goods.write']],
    [`- detail: { call: getMe, items: { name: {} } }\n${FORM}`, undefined],
    [`- grid: { body: [${FORM.slice(2)}] }`, ['goods.write']],
    [`- tabs: { panes: { a: { title: ui.add, body: [${FORM.slice(2)}] } } }`, ['goods.write']],
    ['- list: { call: listGoods, permission: orders.place }', ['orders.place']],
    ['- list: { call: listGoods, role: clerk }', undefined],
    ['- text: shop.title', undefined],
    [`- text: { text: shop.title, actions: [${REMOVE}] }\n${LIST}`, ['goods.read', 'goods.write']],
    [
      `- text: { text: shop.title, actions: [{ label: ui.back, back: true }] }\n${LIST}`,
      ['goods.read'],
    ],
  ])('for the page %j are %j', async (blocks, want) => {
    expect((await compileBody(blocks)).permissions).toEqual(want);
  });

  it('guard a button by its call, or by what its dialog holds', async () => {
    const { body } = await compileBody(`
      - actions:
          - { label: ui.delete, call: deleteGood, with: { id: 1 } }
          - { label: ui.view, drawer: { body: [${LIST.slice(2)}] } }
          - { label: ui.back, back: true }`);
    const wanted = [['goods.write'], ['goods.read'], undefined];
    expect(body).toMatchObject([{ actions: wanted.map((permissions) => ({ permissions })) }]);
  });

  it('pass from a page to its menu item, unless that names its own', async () => {
    const { compiled } = await compileShop({
      [PAGE]: 'title: shop.title\ndata: { goods: listGoods }\nbody: []',
      'schemas/menu.yaml': `
        public: [{ path: /login, page: blank }]
        menu: [{ path: /a, page: page }, { path: /b, page: page, role: clerk }]`,
    });
    expect(compiled.menu).toMatchObject([
      { permissions: ['goods.read'] },
      { permissions: undefined, roles: ['clerk'] },
    ]);
  });

  it('are left out where nothing tells what a viewer holds', async () => {
    const profile = { list: settings.profile.list };
    const page = await compileBody(LIST, { 'rattan.yaml': { ...settings, profile } });
    expect(page.permissions).toBeUndefined();
  });
});

describe('what a page need not say', () => {
  it('lists every plain property, sortable where the call sorts by it', async () => {
    expect((await compileBody(LIST)).body).toMatchObject([
      {
        rowKey: 'id',
        columns: [
          { name: 'id', format: 'text', sortKey: undefined },
          { name: 'name', label: 'fields.name', sortKey: 'name' },
          { name: 'price', format: 'amount', sortKey: 'price' },
          { name: 'status', format: 'tag', dictionary: 'status' },
        ],
      },
    ]);
  });

  it.each([
    [FORM, ['name', 'price', 'status']],
    ['- form: { call: addGood, with: { price: 1 } }', ['name', 'status']],
    ['- form: { call: addGood, with: { price: 1 }, fields: { name: {} } }', ['name']],
    ['- form: { call: addGood, load: getMe, fields: { price: {} } }', ['price']],
  ])('asks in %s for %j', async (blocks, fields) => {
    expect((await compileBody(blocks)).body).toMatchObject([
      { steps: [{ sections: [{ fields }] }] },
    ]);
  });

  it.each([
    ['', [{ do: 'notify', text: { key: 'ui.done' } }]],
    [', then: { notify: shop.open }', [{ do: 'notify', text: { key: 'shop.open' } }]],
    [', then: { go: /login }', [{ do: 'go' }]],
  ])('tells once that a write worked (%s)', async (more, then) => {
    expect((await compileBody(`- form: { call: addGood${more} }`)).body).toMatchObject([{ then }]);
  });
});

it.each([
  ['data: { gone: deleteGood }', '"deleteGood" is a write'],
  ['data: { row: getMe }', 'The name "row" is taken.'],
  ['data: { a: { call: getGood, with: { id: b.total } }, b: listGoods }', 'Unknown name "b"'],
])('refuses %s', async (line, message) => {
  const { problems } = await compileShop({ [PAGE]: `title: shop.title\n${line}\nbody: []` });
  expect(problems).toEqual([expect.stringContaining(`${PAGE}:2: ${message}`)]);
});
