import { expect, it } from 'vitest';
import { holds } from '../../src/contract/expression/evaluate.ts';
import { compileBody, compileShop, contract } from '../../tests/support/compile/shop.ts';
import { CONTRACT, PAGE, pageOf } from '../../tests/support/compile/shop.ts';

const FORM = '- form: { call: placeOrder }';

const reviewOf = async (blocks: string) =>
  (await compileBody(blocks)).operations.placeOrder?.review;

it('shows the contract’s lines, then each other input but the secret', async () => {
  expect(await reviewOf(FORM)).toMatchObject([
    { label: 'fields.quantity', value: 'form.quantity' },
    { label: 'shop.address', value: 'form.address' },
  ]);
});

it('shows an unlisted input exactly when it has a value', async () => {
  const hide = (await reviewOf(FORM))?.[1]?.hide;
  expect(holds(hide, { form: { address: 'Elsewhere' } }, 'hide')).toBe(false);
  expect(holds(hide, { form: {} }, 'hide')).toBe(true);
});

it.each([
  `- form: { call: placeOrder, with: { address: "'Elsewhere'" } }`,
  '- form: { call: placeOrder, fields: { quantity: { label: shop.open }, pin: {} } }',
  '- form: { call: placeOrder, fields: { quantity: { widget: hidden }, pin: {} } }',
  '- actions: [{ label: ui.view, call: POST /orders, with: { quantity: 1, pin: 1 } }]',
  '- actions: [{ label: ui.view, download: { call: placeOrder, with: { quantity: 1, pin: 1 } } }]',
])('is the same for %s', async (blocks) => {
  expect(await reviewOf(blocks)).toEqual(await reviewOf(FORM));
});

it.each(['review: []', 'x-review: []'])('has no key for a page to set: %s', async (line) => {
  const page = pageOf(`- form: { call: placeOrder, ${line} }`);
  const { problems } = await compileShop({ [PAGE]: page });
  expect(problems).toEqual([expect.stringContaining(`${PAGE}:3: Unknown key`)]);
});

it.each([
  ['a broken line', 'value: form.quantity', 'value: form.quantty'],
  ['terms that are a write', 'x-terms: getOrderTerms', 'x-terms: addGood'],
])('keeps a page from being served when its call has %s', async (_, given, changed) => {
  const { compiled, problems } = await compileShop({
    [PAGE]: pageOf(FORM),
    [CONTRACT]: contract.replace(given, changed),
  });
  expect(problems).not.toEqual([]);
  expect(Object.keys(compiled.site.pages)).toEqual(['blank']);
});

it('still shows every input when its lines are malformed', async () => {
  const { compiled } = await compileShop({
    [PAGE]: pageOf(FORM),
    [CONTRACT]: contract.replace('value: form.quantity', 'valu: form.quantity'),
  });
  expect(compiled.pages.get('page')?.operations.placeOrder?.review).toMatchObject([
    { value: 'form.quantity' },
    { value: 'form.address' },
  ]);
});
