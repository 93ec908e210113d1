import { describe, expect, test } from 'vitest';
import { openForm } from '../../../../tests/support/form/openForm.ts';
import { InvalidValue } from '../../widgets/InvalidValue.ts';

const text = () => ({ type: 'string' });
const object = (properties: object, required: string[] = []) => ({
  type: 'object',
  properties,
  required,
});

describe('a hidden field', () => {
  const schema = object(
    {
      isCompany: { type: 'boolean' },
      tax: { type: 'string', minLength: 5, default: 'T-0001', 'x-hide': '!form.isCompany' },
      office: { type: 'string', 'x-hide': 'empty(form.tax)' },
    },
    ['tax', 'office'],
  );

  test('is not checked or sent, and its default leaks into neither the payload nor a condition', async () => {
    const form = await openForm(schema);
    expect(form.sent()).toEqual({});
    expect(form.issues()).toEqual({});
    expect(form.field('office')).toBeUndefined();
  });

  test('keeps what she typed for when it is shown again', async () => {
    const form = await openForm(schema);
    form.set('isCompany', true);
    form.set('tax', 'x');
    expect(form.issues()).toEqual({ tax: 'validation.minLength', office: 'validation.required' });
    form.set('isCompany', false);
    expect([form.sent(), form.issues()]).toEqual([{}, {}]);
    form.set('isCompany', true);
    expect(form.field('tax')?.value).toBe('x');
  });

  test('does not keep its optional object in the payload', async () => {
    const extra = object({ a: { ...text(), 'x-hide': 'form.off' }, b: text() }, ['b']);
    const form = await openForm(object({ off: { type: 'boolean' }, extra }));
    form.set('extra.a', 'typed');
    form.set('off', true);
    expect([form.sent(), form.issues()]).toEqual([{ off: true }, {}]);
  });
});

describe('an optional object with required children', () => {
  const address = object(
    {
      kind: { const: 'postal' },
      city: text(),
      street: text(),
      country: { ...text(), default: 'MY' },
      isHome: { type: 'boolean' },
    },
    ['kind', 'city', 'street', 'isHome'],
  );

  test('is left out while untouched, and asks for nothing', async () => {
    const form = await openForm(object({ address }));
    expect([form.sent(), form.issues()]).toEqual([{}, {}]);
    expect(form.field('address.city')?.isRequired).toBe(false);
  });

  test('counts once it is filled, and is left out when emptied again', async () => {
    const form = await openForm(object({ address }));
    form.set('address.city', 'Ipoh');
    expect(form.sent()).toEqual({
      address: { kind: 'postal', city: 'Ipoh', country: 'MY', isHome: false },
    });
    expect(form.issues()).toEqual({ 'address.street': 'validation.required' });

    form.set('address.isHome', true);
    form.set('address.isHome', false);
    form.set('address.city', undefined);
    form.set('address.country', undefined);
    expect([form.sent(), form.issues()]).toEqual([{}, {}]);
  });

  test('is null when a stored one that may be null is emptied', async () => {
    const schema = object({ address: { ...object({ city: text() }, ['city']), nullable: true } });
    const form = await openForm(schema, { record: { address: { city: 'Ipoh' } } });
    form.set('address.city', undefined);
    expect([form.sent(), form.issues()]).toEqual([{ address: null }, {}]);
  });

  test('keeps the stored values that are not drawn when the drawn ones are emptied', async () => {
    const record = { address: { city: 'Ipoh', pin: [4.6, 101.1] } };
    const form = await openForm(object({ address: object({ city: text() }) }), { record });
    form.set('address.city', undefined);
    expect(form.sent()).toEqual({ address: { city: '', pin: [4.6, 101.1] } });
  });
});

describe.each([
  ['anyOf', { anyOf: [text(), { type: 'null' }] }],
  ['nullable', { ...text(), nullable: true }],
  ['a list of types', { type: ['string', 'null'] }],
])('text or null, spelt as %s', (_, note) => {
  test('is one plain input, and clearing a stored value sends null', async () => {
    const form = await openForm(object({ note }), { record: { note: 'old' } });
    expect(form.field('note')?.node.field.widget).toBe('text');
    form.set('note', undefined);
    expect([form.sent(), form.issues()]).toEqual([{ note: null }, {}]);
  });

  test('is left out when there was nothing to clear, unless it is required', async () => {
    const form = await openForm(object({ note, other: { ...note } }, ['other']));
    form.set('note', 'new');
    form.set('note', undefined);
    expect([form.sent(), form.issues()]).toEqual([{ other: null }, {}]);
  });
});

describe('a stored value that cannot be null', () => {
  test.each([
    [text(), 'old', { a: '' }],
    [{ ...text(), format: 'email' }, 'a@example.com', {}],
    [{ type: 'array', items: text() }, ['x'], { a: [] }],
    [{ type: 'number' }, 4, {}],
  ])('is cleared in the way that %j allows', async (a, stored, wanted) => {
    const form = await openForm(object({ a }), { record: { a: stored } });
    form.set('a', undefined);
    expect([form.sent(), form.issues()]).toEqual([wanted, {}]);
  });

  test('is not held against her when it was loaded as null', async () => {
    const options = { record: { a: null, b: null }, fields: { b: null } };
    const form = await openForm(object({ a: text(), b: text() }), options);
    expect([form.sent(), form.issues()]).toEqual([{}, {}]);
  });
});

test('a required read-only property is not asked for or sent, but conditions can read it', async () => {
  const id = () => ({ type: 'integer', readOnly: true });
  const lines = { type: 'array', items: object({ id: id(), name: text() }, ['id']) };
  const reason = { ...text(), 'x-hide': 'form.id != 7' };
  const schema = object({ id: id(), lines, reason }, ['id']);
  expect((await openForm(schema)).issues()).toEqual({});

  const form = await openForm(schema, { record: { id: 7, lines: [{ id: 'odd', name: 'a' }] } });
  form.set('reason', 'why');
  expect([form.sent(), form.issues()]).toEqual([{ lines: [{ name: 'a' }], reason: 'why' }, {}]);
});

test('what the operation does not take is left out at the root, and kept deeper down', async () => {
  const record = { createdBy: 'x', inner: { a: 'a', unknown: 1 } };
  const form = await openForm(object({ inner: object({ a: text() }) }), { record });
  expect(form.sent()).toEqual({ inner: { a: 'a', unknown: 1 } });
});

test('a required switch that looks off is sent as off, and blank text is not an answer', async () => {
  const form = await openForm(object({ on: { type: 'boolean' }, name: text() }, ['on', 'name']));
  form.set('name', '  ');
  expect([form.sent(), form.issues()]).toEqual([{ on: false }, { name: 'validation.required' }]);
});

test('a field in parts starts from its inputs, is sent as them, and shows their issues', async () => {
  const day = () => ({ ...text(), format: 'date' });
  const schema = object({ period: { type: 'array' }, from: day(), to: day() }, ['to']);
  const hidden = { widget: 'hidden' };
  const form = await openForm(schema, {
    record: { from: '2026-01-01', to: '2026-01-31' },
    fields: { period: { local: true, parts: ['from', 'to'] }, from: hidden, to: hidden },
  });
  expect(form.field('period')).toMatchObject({
    value: ['2026-01-01', '2026-01-31'],
    isRequired: true,
  });
  form.set('period', ['2026-02-01', '2026-02-02']);
  expect(form.sent()).toEqual({ from: '2026-02-01', to: '2026-02-02' });
  form.set('period', undefined);
  expect(form.issues()).toEqual({ period: 'validation.required' });
});

test('text that stands for no value is refused even where the schema takes anything', async () => {
  const form = await openForm(object({ extra: {} }));
  form.set('extra', new InvalidValue('{oops', 'broken.json'));
  expect(form.issues()).toEqual({ extra: 'broken.json' });
});
