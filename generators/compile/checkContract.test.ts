import { expect, it } from 'vitest';
import { compileShop, contract, CONTRACT, PAGE, pageOf } from '../../tests/support/compile/shop.ts';

const LABEL = 'x-label: shop.address';
const RULE = '- { rule: value <= terms.stock, message: shop.tooMany }';
const LINE = '- { label: fields.quantity, value: form.quantity }';

const lineOf = (text: string) => contract.slice(0, contract.indexOf(text)).split('\n').length;

const check = async (given: string, changed: string) =>
  (
    await compileShop({
      [CONTRACT]: contract.replace(given, changed),
      [PAGE]: pageOf('- form: { call: placeOrder }\n- list: { call: listGoods }'),
    })
  ).problems.filter((problem) => problem.startsWith(CONTRACT));

it.each([
  [LABEL, 'x-label: 5', 'x-label must be a text key.'],
  [LABEL, 'x-lable: shop.address', 'Unknown keyword "x-lable". Did you mean "x-label"?'],
  [LABEL, 'x-hide: true', 'x-hide must be an expression, written as text.'],
  [LABEL, 'x-hide: form.pn', 'Unknown path "pn" in form. Did you mean "pin"?'],
  [LABEL, 'x-required: [pin]', 'x-required must be an expression, written as text.'],
  [LABEL, 'x-required: parent.pn', 'Unknown path "pn" in parent. Did you mean "pin"?'],
  [LABEL, 'x-dictionary: [status]', 'x-dictionary must be the name of a dictionary.'],
  [LABEL, 'x-dictionary: staus', 'Unknown dictionary "staus". Did you mean "status"?'],
  [LABEL, 'enum: [a], x-dictionary: constructor', 'Unknown dictionary "constructor".'],
  [LABEL, 'x-messages: { required: 5 }', 'x-messages must be a map from keywords to text keys.'],
  [LABEL, 'x-messages: { required: shop.opn }', 'Unknown text key "shop.opn".'],
  [LABEL, 'x-rules: value > 1', 'x-rules must be a list of {rule, message}'],
  [LABEL, 'x-rules: [{ rule: value }]', 'x-rules must be a list of {rule, message}'],
  [LABEL, 'x-rules: [{ rule: value, message: ui.no, values: a }]', 'x-rules must be a list'],
  [RULE, RULE.replace('stock', 'stok'), 'Unknown path "stok" in terms. Did you mean "stock"?'],
  [RULE, RULE.replace('tooMany', 'tooMny'), 'Unknown text key "shop.tooMny".'],
  [LINE, LINE.replace(' }', ', format: amont }'), 'Unknown format "amont". Did you mean "amount"?'],
  ['x-permission: goods.read', 'x-permission: goods.red', 'Unknown permission "goods.red".'],
  ['[open, closed]', '[open, closed, gone]', 'The dictionary "status" has no label for the value'],
  ["'#/components/schemas/Status'", "'#/nowhere'", 'The reference "#/nowhere" leads nowhere.'],
])('in place of %s, refuses %s', async (given, changed, message) => {
  expect(await check(given, changed)).toEqual([
    expect.stringContaining(`${CONTRACT}:${lineOf(given)}: ${message}`),
  ]);
});

it.each([
  [LABEL, 'x-label: shop.adress', 'Unknown text key "shop.adress". Did you mean "shop.address"?'],
  ['x-effect: read', 'x-effect: raed', 'x-effect must be read or write.'],
  ['x-effect: read', 'x-slow: yes', 'x-slow must be true or false.'],
  ['x-effect: read', 'x-feature: shop', 'Unknown feature "shop".'],
  ['x-terms: getOrderTerms', 'x-terms: [a]', 'x-terms must be the ID of a read.'],
  ['x-terms: getOrderTerms', 'x-terms: getOrderTerm', 'Unknown call "getOrderTerm". Did you mean'],
  ['x-permission: goods.read', 'x-permission: [a]', 'x-permission must be the name of one'],
  [`x-review:\n        ${LINE}`, 'x-review: yes', 'x-review must be a list of {label, value}'],
])('in place of %s, refuses %s, among what follows from it', async (given, changed, message) => {
  expect(await check(given, changed)).toContainEqual(
    expect.stringContaining(`${CONTRACT}:${lineOf(given)}: ${message}`),
  );
});

it.each([
  ['getMe', 'security: []', '', 'getMe needs either an "x-permission" or "security: []".'],
  ['placeOrder', `x-review:\n        ${LINE}`, '', 'placeOrder takes an idempotency key'],
  ['placeOrder', 'x-terms: getOrderTerms', 'x-terms: addGood', '"addGood" is a write'],
  ['placeOrder', 'x-terms: getOrderTerms', 'x-terms: getGood', 'The terms of placeOrder need "id"'],
])('refuses %s when %s becomes "%s"', async (id, given, changed, message) => {
  expect(await check(given, changed)).toContainEqual(
    expect.stringContaining(`${CONTRACT}:${lineOf(`operationId: ${id}`)}: ${message}`),
  );
});

it.each([
  'x-internal: true',
  'example: { x-label: 5 }',
  'properties: { x-label: { type: string } }',
])('leaves alone what is not its own keyword: %s', async (more) => {
  expect(await check(LABEL, `${LABEL}, ${more}`)).toEqual([]);
});

it('only warns of a keyword that someone else’s contract uses in another sense', async () => {
  const { problems, compiled } = await compileShop({
    [CONTRACT]: contract
      .replace('x-permissions:', 'x-rights:')
      .replace(LABEL, `${LABEL}, x-required: true`),
  });
  expect(problems).toEqual([]);
  expect(compiled.warnings).toMatchObject([{ line: lineOf(LABEL) }]);
});
