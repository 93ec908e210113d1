import { expect, it } from 'vitest';
import { compileShop, markedPlace, PAGE, pageOf } from '../../../tests/support/compile/shop.ts';

it.each([
  [
    'an unknown call, and says only that',
    `
    - form:
        call: placeOrdr # <-
        fields: { quantity: {} }
        then: { copy: form.quantity + terms.stock }`,
    'Unknown call "placeOrdr". Did you mean "placeOrder"?',
  ],
  [
    'an unknown field',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
          stauts: # <-`,
    'Unknown field "stauts". Did you mean "status"?',
  ],
  [
    'a required field left out',
    `
    - form:
        call: addGood
        fields: # <-
          name:`,
    'The required field "price" is left out. List it, or give it under "with".',
  ],
  [
    'a field listed twice',
    `
    - form:
        call: addGood
        sections:
          - fields: { name: {}, price: {} }
          - fields: { name: {} } # <-`,
    'The field "name" is listed twice.',
  ],
  [
    'an unknown widget',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
            widget: amout # <-`,
    'Unknown widget "amout". Did you mean "amount"?',
  ],
  [
    'a widget that does not fit',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
            widget: switch # <-`,
    'The widget "switch" is for a yes or no.',
  ],
  [
    'a select with no choices',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
            widget: select # <-`,
    'The widget "select" needs "choices", "options" or a "dictionary".',
  ],
  [
    'an unknown dictionary',
    `
    - form:
        call: addGood
        fields:
          name:
            dictionary: staus # <-
          price:`,
    'Unknown dictionary "staus". Did you mean "status"?',
  ],
  [
    'a choice that the enum lacks',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
          status:
            choices:
              opne: shop.open # <-`,
    'Unknown choice "opne". Did you mean "open"?',
  ],
  [
    'a field that has no label',
    `
    - form:
        call: addGood
        fields:
          name:
          price:
          prices: { local: number } # <-`,
    'Unknown text key "fields.prices". Did you mean "fields.price"?',
  ],
  [
    'a local field that the call takes',
    `
    - form:
        call: addGood
        fields:
          name:
            local: string # <-
          price:`,
    '"name" is an input of the call, so it cannot be local.',
  ],
  [
    'an unknown path in the form',
    `
    - form:
        call: addGood
        fields:
          name:
            hide: form.prce > 1 # <-
          price:`,
    'Unknown path "prce" in form. Did you mean "price"?',
  ],
  [
    'an unknown path in the terms',
    `
    - form:
        call: placeOrder
        rules:
          - message: shop.tooMany
            rule: terms.stok > 0 # <-`,
    'Unknown path "stok" in terms. Did you mean "stock"?',
  ],
  [
    'an unknown path in the result',
    `
    - form:
        call: addGood
        then:
          copy: result.nam # <-`,
    'Unknown path "nam" in result. Did you mean "name"?',
  ],
  [
    'a write that loads it',
    `
    - form:
        call: addGood
        load: deleteGood # <-`,
    '"deleteGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'a write that gives its options',
    `
    - form:
        call: addGood
        fields:
          name:
            options: { call: deleteGood } # <-
          price:`,
    '"deleteGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'a write that checks a field',
    `
    - form:
        call: addGood
        fields:
          name:
            check: { call: deleteGood } # <-
          price:`,
    '"deleteGood" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.',
  ],
  [
    'two records to start from',
    `
    - form:
        call: addGood
        load: getMe
        values: user # <-`,
    'Give either "load" or "values", not both.',
  ],
  [
    'inputs but no call',
    `
    - form:
        with: { id: 1 } # <-`,
    '"with" here gives the inputs of a "call", and there is none.',
  ],
  [
    'an unknown schema file',
    `
    - form:
        schema: nothing # <-`,
    'Unknown schema "nothing".',
  ],
])('refuses a form with %s', async (_, blocks, message) => {
  const page = pageOf(blocks);
  const { problems, compiled } = await compileShop({ [PAGE]: page });
  expect(problems).toEqual([`${markedPlace(PAGE, page)}: ${message}`]);
  expect(compiled.site.pages).not.toHaveProperty('page');
});

it('lets expressions read the fields that a page adds inside rows and branches', async () => {
  const line = { type: 'object', properties: { price: { type: 'number' } } };
  const schema = {
    type: 'object',
    properties: {
      lines: { type: 'array', items: line },
      pay: { oneOf: [line, { type: 'string' }] },
    },
  };
  const problemsOf = async (total: string) => {
    const double = '{ price: {}, twice: { label: shop.open, computed: parent.price * 2 } }';
    const page = pageOf(`
      - form:
          schema: order
          fields:
            lines: { label: shop.open, fields: ${double} }
            pay:
              label: shop.open
              branches: [{ label: shop.open, fields: ${double} }, { label: shop.open }]
            total: { label: shop.open, computed: "${total}" }`);
    return (await compileShop({ [PAGE]: page, 'schemas/forms/order.yaml': schema })).problems;
  };

  expect(await problemsOf("sum(form.lines, 'twice') + parent.pay.twice")).toEqual([]);
  expect(await problemsOf("sum(form.lines, 'twise')")).toEqual([
    expect.stringContaining('Did you mean "twice"?'),
  ]);
});
