import { expect, it } from 'vitest';
import { compileShop, markedPlace, PAGE, pageOf } from '../../../tests/support/compile/shop.ts';

it.each([
  [
    'an unknown kind of block',
    `
    - lsit: # <-
        call: listGoods`,
    'Unknown key "lsit". Did you mean "list"?',
  ],
  [
    'an unknown option',
    `
    - list:
        call: listGoods
        colums: {} # <-`,
    'Unknown key "colums". Did you mean "columns"?',
  ],
  [
    'options that are not indented',
    `
    - text: shop.title # <-
      actions: []`,
    'A block has one key: its kind. Indent its options under that.',
  ],
  [
    'a missing option',
    `
    - list: # <-
        sort: name`,
    '"list" needs "call".',
  ],
  [
    'an option of the wrong kind',
    `
    - list:
        call: listGoods
        with: 5 # <-`,
    '"with" must be a map of keys.',
  ],
  [
    'a grid of no columns',
    `
    - grid:
        body: []
        columns: 0 # <-`,
    '"columns" must be >= 1.',
  ],
  [
    'a way of paging that lacks a part',
    `
    - list:
        call: listGoods
        style:
          paging: { by: offset } # <-`,
    '"paging" needs "offset".',
  ],
  [
    'an unknown way of paging',
    `
    - list:
        call: listGoods
        style:
          paging: { by: pages } # <-`,
    '"by" must be page or offset or cursor or link or none.',
  ],
  [
    'an unknown field of a detail',
    `
    - detail:
        call: getMe
        items:
          nme: # <-`,
    'Unknown field "nme". Did you mean "name"?',
  ],
  [
    'a detail of nothing',
    `
    - detail: {} # <-`,
    'A detail needs a "call" or "items".',
  ],
  [
    'inputs without a call',
    `
    - text:
        text: shop.title
        with: { id: 1 } # <-`,
    '"with" here gives the inputs of a "call", and there is none.',
  ],
  [
    'a required input left out',
    `
    - detail:
        call: getGood # <-`,
    'getGood needs the input "id". Give it under "with".',
  ],
  [
    'a write that loads a detail',
    `
    - detail:
        call: deleteGood # <-`,
    '"deleteGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'a write that loads a chart',
    `
    - chart:
        call: deleteGood # <-
        rows: data
        x: name
        series: { price: {} }`,
    '"deleteGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'an unknown permission',
    `
    - text:
        text: shop.title
        permission:
          - goods.read
          - goods.wirte # <-`,
    'Unknown permission "goods.wirte". Did you mean "goods.write"?',
  ],
  [
    'an unknown role',
    `
    - text:
        text: shop.title
        role: clerck # <-`,
    'Unknown role "clerck". Did you mean "clerk"?',
  ],
  [
    'an unknown text key',
    `
    - text: shop.titel # <-`,
    'Unknown text key "shop.titel". Did you mean "shop.title"?',
  ],
  [
    'a placeholder with no value',
    `
    - text: shop.hello # <-`,
    'The text "shop.hello" has the placeholder {{name}}, but no value is given for it.',
  ],
  [
    'a plural with no count',
    `
    - text: shop.goods # <-`,
    'The text "shop.goods" has plural forms, but no "count" is given for it.',
  ],
  [
    'an unknown menu target',
    `
    - actions:
        - label: ui.view
          go: /logn # <-`,
    'Unknown menu target "/logn". Did you mean "/login"?',
  ],
  [
    'a route without its parameter',
    `
    - actions:
        - label: ui.view
          go: /goods/:id # <-`,
    '/goods/:id needs the parameter "id". Give it under "with".',
  ],
  [
    'a parameter that the page does not take',
    `
    - actions:
        - label: ui.view
          go:
            to: /login
            with: { di: 1 } # <-`,
    'Unknown parameter "di" of /login. Did you mean one of: id?',
  ],
  [
    'a button that does nothing',
    `
    - actions:
        - label: ui.view # <-`,
    'This button does nothing. Give it a "call", "go" or "dialog".',
  ],
  [
    'a fault inside a dialog',
    `
    - actions:
        - label: ui.view
          dialog:
            body:
              - detail: { call: getMee } # <-`,
    'Unknown call "getMee". Did you mean "getMe"?',
  ],
  [
    'one ID on two blocks',
    `
    - text: { id: a, text: shop.title }
    - text: { id: a, text: shop.title } # <-`,
    'Another block has the ID "a".',
  ],
  [
    'an unknown report',
    `
    - report: { name: sales } # <-`,
    'Unknown report "sales".',
  ],
  [
    'a block that nobody registers',
    `
    - custom: { name: map } # <-`,
    'Unknown block "map".',
  ],
])('refuses %s', async (_, blocks, message) => {
  const page = pageOf(blocks);
  const { problems, compiled } = await compileShop({ [PAGE]: page });
  expect(problems).toEqual([`${markedPlace(PAGE, page)}: ${message}`]);
  expect(compiled.site.pages).not.toHaveProperty('page');
});
