import { expect, test } from 'vitest';
import { openForm } from '../../../../tests/support/form/openForm.ts';

const schema = { type: 'object', properties: { size: { type: 'integer', default: 1 } } };

test.each([
  ["the page's value before the schema's", '0', undefined, 0],
  ["the schema's value where the page's is null", 'null', undefined, 1],
  ["the record's value before both", '2', { size: 3 }, 3],
])('a field starts from %s', async (_, initial, record, size) => {
  const form = await openForm(schema, { record, fields: { size: { initial } } });
  expect(form.sent()).toEqual({ size });
});

test('a value that is computed in each row can be summed, and is not sent', async () => {
  const line = { type: 'object', properties: { price: { type: 'number' }, twice: {} } };
  const form = await openForm(
    {
      type: 'object',
      properties: { lines: { type: 'array', items: line }, total: { type: 'number' } },
    },
    {
      record: { lines: [{ price: 1 }, { price: 2 }] },
      fields: {
        twice: { computed: 'parent.price * 2', local: true },
        total: { computed: "sum(form.lines, 'twice')" },
      },
    },
  );
  expect(form.sent()).toEqual({ lines: [{ price: 1 }, { price: 2 }], total: 6 });
});
