import { expect, it } from 'vitest';
import { compileShop, markedPlace, PAGE, pageOf } from '../../../tests/support/compile/shop.ts';

it.each([
  [
    'an unknown call',
    `
    - list:
        call: listGods # <-
        columns: { name: {} }`,
    'Unknown call "listGods". Did you mean "listGoods"?',
  ],
  [
    'an unknown route as its call',
    `
    - list:
        call: GET /good # <-`,
    'Unknown call "GET /good". Did you mean "GET /goods"?',
  ],
  [
    'an unknown column',
    `
    - list:
        call: listGoods
        columns:
          name:
          prise: # <-`,
    'Unknown column "prise". Did you mean "price"?',
  ],
  [
    'a column that is like no other',
    `
    - cards:
        call: listGoods
        columns:
          constructor: # <-`,
    'Unknown column "constructor". Did you mean one of: id, name, price, status?',
  ],
  [
    'an unknown sort key',
    `
    - list:
        call: listGoods
        sort: -prize # <-`,
    'Unknown sort key "prize". Did you mean "price"?',
  ],
  [
    'an unknown sort key on a column',
    `
    - list:
        call: listGoods
        columns:
          id:
            sort: nme # <-`,
    'Unknown sort key "nme". Did you mean "name"?',
  ],
  [
    'an unknown dictionary',
    `
    - list:
        call: listGoods
        columns:
          name:
            dictionary: statuses # <-`,
    'Unknown dictionary "statuses". Did you mean "status"?',
  ],
  [
    'an unknown format',
    `
    - list:
        call: listGoods
        columns:
          price:
            format: amont # <-`,
    'Unknown format "amont". Did you mean "amount"?',
  ],
  [
    'an unknown filter',
    `
    - list:
        call: listGoods
        filters:
          stats: # <-`,
    'Unknown field "stats". Did you mean "status"?',
  ],
  [
    'an unknown input',
    `
    - list:
        call: listGoods
        with:
          stats: 1 # <-`,
    'Unknown input "stats" of listGoods. Did you mean "status"?',
  ],
  [
    'an unknown row key',
    `
    - list:
        call: listGoods
        rowKey: idd # <-`,
    'Unknown column "idd". Did you mean "id"?',
  ],
  [
    'an unknown path for its total',
    `
    - list:
        call: listGoods
        style:
          total: totl # <-`,
    'Unknown path "totl" in the answer. Did you mean "total"?',
  ],
  [
    'an answer that is no list',
    `
    - list:
        call: getMe # <-`,
    'The answer of getMe is not a list at "rows". Say where its rows are under "style".',
  ],
  [
    'a write as its call',
    `
    - list:
        call: addGood # <-`,
    '"addGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'a row read in its toolbar',
    `
    - list:
        call: listGoods
        actions:
          - label: ui.copy
            copy: row.name # <-`,
    'Unknown name "row" in an expression. Did you mean one of: user, device, params, selection, filters?',
  ],
])('refuses a list with %s', async (_, blocks, message) => {
  const page = pageOf(blocks);
  const { problems, compiled } = await compileShop({ [PAGE]: page });
  expect(problems).toEqual([`${markedPlace(PAGE, page)}: ${message}`]);
  expect(compiled.site.pages).not.toHaveProperty('page');
});
