import { expect, it } from 'vitest';
import { compileBody, compileShop, PAGE, pageOf } from '../../../tests/support/compile/shop.ts';

const showing = (value: string) => `
  - detail:
      call: listGoods
      items:
        name:
          value: ${JSON.stringify(value)}`;

it.each([
  ['dta.total', 'Unknown name "dta" in an expression. Did you mean "data"?'],
  ['data.totl', 'Unknown path "totl" in data. Did you mean "total"?'],
  ['data.rows[0].prise', 'Unknown path "prise" in data.rows.0. Did you mean "price"?'],
  ['user.nam', 'Unknown path "nam" in user. Did you mean "name"?'],
  ['params.id', 'Unknown path "id" in params.'],
  ['data.total.digits', 'Unknown path "digits" in data.total.'],
  [
    "sum(data.rows, 'prise')",
    'Unknown path "prise" in the items of data.rows. Did you mean "price"?',
  ],
  ["pick(data.rows, 'id', 1).nam", 'Unknown path "nam" in the value. Did you mean "name"?'],
  [
    "data.rows[0].status == 'opne'",
    'Unknown value "opne" for data.rows.0.status. Did you mean "open"?',
  ],
  ['true ? 1 : [!-data.totl]', 'Unknown path "totl" in data. Did you mean "total"?'],
  ['lenn(data.rows)', 'Unknown function "lenn". Did you mean "len"?'],
])('refuses %s', async (value, message) => {
  const { problems } = await compileShop({ [PAGE]: pageOf(showing(value)) });
  expect(problems).toEqual([`${PAGE}:7: ${message}`]);
});

it.each(['', '1 +', 'a = 1', 'data.rows.map(1)', '1 << 2', '1 + '.repeat(600) + '1'])(
  'says that an expression is broken (%#)',
  async (value) => {
    const { problems } = await compileShop({ [PAGE]: pageOf(showing(value)) });
    expect(problems).toEqual([expect.stringContaining(`${PAGE}:7: Broken expression: `)]);
  },
);

it.each([
  ['data.rows[0].price * 2', 'amount'],
  ["sum(data.rows, 'price')", 'amount'],
  ['data.total + 1', 'number'],
  ["'No. ' + data.total", 'text'],
  ['empty(data.rows)', 'boolean'],
  ['data.rows[0].status', 'tag'],
  ['data.rows[0]', 'json'],
])('writes %s in the format %s', async (value, format) => {
  const { body } = await compileBody(showing(value));
  expect(body).toMatchObject([{ items: [{ format }] }]);
});
