import { describe, expect, test } from 'vitest';
import { openForm } from '../../../../tests/support/form/openForm.ts';

const number = () => ({ type: 'number' });
const object = (properties: object, rest: object = {}) => ({ type: 'object', properties, ...rest });

describe('computed values', () => {
  const items = object({ count: number(), price: number(), subtotal: number() });
  const schema = object({ total: number(), lines: { type: 'array', items } });
  const fields = {
    total: { computed: "sum(form.lines, 'subtotal')" },
    subtotal: { computed: 'parent.count * parent.price', local: true },
  };
  const record = { lines: [{ count: 3, price: 0.1 }] };

  test('follow one another in exact decimals, and a local one is not sent', async () => {
    const form = await openForm(schema, { fields, record });
    expect(form.sent()).toEqual({ ...record, total: 0.3 });
  });

  test('take malformed text as empty, so that she hears about the text', async () => {
    const form = await openForm(schema, { fields, record });
    form.set('lines.0.count', '3x');
    expect(form.store.get().assessment.fault).toBeUndefined();
    expect(form.issues()).toEqual({ 'lines.0.count': 'validation.type.number' });
  });

  test('that never settle are an error', async () => {
    const form = await openForm(object({ a: number() }), {
      fields: { a: { computed: '(form.a ?? 0) + 1' } },
    });
    expect(form.store.get().assessment.fault?.message).toMatch(/circle/);
  });
});

test.each([
  ['x-hide', { 'x-hide': 'nobody.knows' }],
  ['x-required', { 'x-required': 'nobody.knows' }],
  ['x-rules', { default: 1, 'x-rules': [{ rule: 'value > terms.missing', message: 'm' }] }],
])('a broken %s is an error that names its place', async (keyword, rest) => {
  const form = await openForm(object({ a: { ...number(), ...rest } }), { terms: {} });
  expect(form.store.get().assessment.fault?.message).toContain(`a (${keyword})`);
});

test('rules that read terms wait for them, and the others do not', async () => {
  const rules = (rule: string) => ({
    ...number(),
    default: 1,
    'x-rules': [{ rule, message: rule }],
  });
  const form = await openForm(object({ a: rules('value >= terms.least'), b: rules('value > 1') }));
  expect(form.issues()).toEqual({ b: 'value > 1' });
  form.store.follow({ scope: { terms: { least: 5 } }, hasTerms: true });
  expect(form.issues()).toEqual({ a: 'value >= terms.least', b: 'value > 1' });
});

test('`with` wins over what was loaded, is checked, and is read by conditions', async () => {
  const schema = object({
    id: { ...number(), maximum: 5 },
    a: { ...number(), 'x-hide': 'form.id == 9' },
  });
  const options = { record: { id: 1, a: 1 }, with: { id: '9' }, fields: { id: null } };
  const form = await openForm(schema, options);
  expect([form.sent(), form.issues()]).toEqual([{ id: 9 }, { '(id)': 'validation.maximum' }]);
});

test('a newer record replaces an untouched form, and never one with changes', async () => {
  const form = await openForm(object({ a: number(), b: number() }), { record: { a: 1, b: 1 } });
  form.store.follow({ scope: { data: { a: 2, b: 2 } }, hasTerms: true });
  form.set('a', 9);
  form.store.follow({ scope: { data: { a: 3, b: 3 } }, hasTerms: true });
  expect(form.sent()).toEqual({ a: 9, b: 2 });
});

test('a change gives new state only to the fields that it concerns', async () => {
  const form = await openForm(
    object({
      a: number(),
      plain: number(),
      stays: { ...number(), 'x-hide': 'form.a > 100' },
      helped: number(),
      other: number(),
      locked: number(),
    }),
    {
      fields: {
        helped: { help: { key: 'help', values: { a: 'form.a' } } },
        other: { help: { key: 'help', values: { b: 'form.plain' } } },
        locked: { disabled: 'form.a == 1' },
      },
    },
  );
  const before = form.store.get().fields;
  form.set('a', 1);
  const changed = [...form.store.get().fields].filter(([id, state]) => state !== before.get(id));
  expect(changed.map(([, { name }]) => name)).toEqual(['', 'a', 'helped', 'locked']);
});
