import { describe, expect, test } from 'vitest';
import { openForm } from '../../../../tests/support/form/openForm.ts';

const text = () => ({ type: 'string' });
const object = (properties: object, required: string[] = []) => ({
  type: 'object',
  properties,
  required,
});

describe('a oneOf', () => {
  const card = object({ kind: { const: 'card' }, number: text() }, ['kind', 'number']);
  const bank = object({ kind: { const: 'bank' }, iban: text() }, ['kind', 'iban']);

  test('opens on the stored branch, and a switch drops its values for good', async () => {
    const record = { pay: { kind: 'bank', iban: 'MY01', unknown: 1 } };
    const form = await openForm(object({ pay: { oneOf: [card, bank] } }), { record });
    expect(form.field('pay.iban')?.value).toBe('MY01');

    form.edit('pay', { do: 'choose', branch: 0 });
    expect(form.sent()).toEqual({ pay: { kind: 'card' } });
    expect(form.issues()).toEqual({ 'pay.number': 'validation.required' });
    form.edit('pay', { do: 'choose', branch: 1 });
    expect(form.sent()).toEqual({ pay: { kind: 'bank' } });
  });

  test('stays on the chosen branch when its values would fit another', async () => {
    const oneOf = [object({ a: text() }), object({ b: text(), c: text() }, ['c'])];
    const form = await openForm(object({ pick: { oneOf } }, ['pick']));
    form.edit('pick', { do: 'choose', branch: 1 });
    form.set('pick.b', 'x');
    form.set('pick.b', undefined);
    expect(form.field('pick.a')).toBeUndefined();
    expect(form.issues()).toEqual({ 'pick.c': 'validation.required' });
  });

  test('that is optional is left out until she chooses, and again when she takes that back', async () => {
    const form = await openForm(object({ pay: { oneOf: [card, bank] } }));
    expect(form.sent()).toEqual({});
    form.edit('pay', { do: 'choose', branch: 1 });
    expect(form.sent()).toEqual({ pay: { kind: 'bank' } });
    form.edit('pay', { do: 'choose', branch: undefined });
    expect(form.sent()).toEqual({});
  });

  test('at the root keeps what all its branches share, drawn or not', async () => {
    const schema = { ...object({ id: { type: 'integer' }, holder: text() }), oneOf: [card, bank] };
    const record = { id: 4, holder: 'Mei', kind: 'card', number: '1', stranger: true };
    const form = await openForm(schema, { record, fields: { id: null } });
    form.edit('', { do: 'choose', branch: 1 });
    expect(form.sent()).toEqual({ id: 4, holder: 'Mei', kind: 'bank' });
  });

  test('sends a branch’s constant even if its page does not list it', async () => {
    const oneOf = [object({ kind: { const: 'a' }, x: text() }), bank];
    const form = await openForm(object({ pay: { oneOf } }, ['pay']), { fields: { kind: null } });
    expect(form.sent()).toEqual({ pay: { kind: 'a' } });
  });

  test('of plain values finds the branch of a very large integer', async () => {
    const schema = object({ id: { oneOf: [text(), { type: 'integer' }] } });
    const form = await openForm(schema, { record: { id: 2n ** 60n } });
    expect(form.field('id')?.node.field.widget).toBe('number');
    expect([form.sent(), form.issues()]).toEqual([{ id: 2n ** 60n }, {}]);
  });
});

describe('rows', () => {
  const lines = { type: 'array', minItems: 2, items: object({ name: text() }, ['name']) };

  test('start at their fewest, and an empty one is refused in its place', async () => {
    const form = await openForm(object({ lines }, ['lines']));
    form.set('lines.0.name', 'a');
    expect(form.issues()).toEqual({ 'lines.1.name': 'validation.required' });
  });

  test('take their unseen values and their errors along when they move', async () => {
    const record = { lines: [{ name: 'a', id: 1 }, { name: 'b', id: 2 }, { name: 'c' }] };
    const form = await openForm(object({ lines }), { record });
    form.store.update({ refusals: new Map([[form.field('lines.1.name')!.node.id, 'Sold out']]) });
    form.edit('lines', { do: 'move', row: 1, to: 0 });
    form.edit('lines', { do: 'remove', row: 1 });
    form.edit('lines', { do: 'add' });
    expect(form.sent()).toEqual({ lines: [{ name: 'b', id: 2 }, { name: 'c' }, {}] });
    expect(form.field('lines.0.name')?.error).toMatchObject({ text: 'Sold out' });
  });
});

describe('a schema that contains itself', () => {
  const self = () => ({ $ref: '#/$defs/Node' });
  const children = { type: 'array', minItems: 1, items: self() };
  const schema = { ...self(), $defs: { Node: object({ name: text(), next: self() }, ['name']) } };

  test('draws one level, and more on request', async () => {
    const form = await openForm(schema);
    form.set('name', 'a');
    expect(form.field('next.name')).toBeUndefined();

    form.edit('next', { do: 'open' });
    expect([form.sent(), form.issues()]).toEqual([{ name: 'a' }, {}]);
    form.set('next.name', 'b');
    expect(form.field('next.next.name')).toBeUndefined();
    expect(form.sent()).toEqual({ name: 'a', next: { name: 'b' } });
    form.edit('next', { do: 'close' });
    expect(form.sent()).toEqual({ name: 'a' });
  });

  test('draws every level that a record has', async () => {
    const record = { name: 'a', next: { name: 'b', next: { name: 'c' } } };
    expect((await openForm(schema, { record })).field('next.next.name')?.value).toBe('c');
  });

  test('ends even if every level demands another', async () => {
    const Node = object({ next: self(), children }, ['next', 'children']);
    expect((await openForm({ ...self(), $defs: { Node } })).issues()).toEqual({
      next: 'validation.required',
      children: 'validation.minItems',
    });
  });
});
