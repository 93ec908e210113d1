import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, test } from 'vitest';
import { pageState } from '../../../tests/support/dom/drawPage.tsx';
import { object, renderForm } from '../../../tests/support/form/renderForm.tsx';
import { refreshReads } from '../data/readQuery.ts';
import type { WidgetProps } from '../widgets/WidgetProps.ts';

const text = { type: 'string' };

test('numbers are read as people write them, and a large amount is an amount', async () => {
  const amount = { type: 'number', format: 'amount', multipleOf: 0.01 };
  const input = object({ a: { type: 'integer' }, b: amount, c: { type: 'number' }, d: amount });
  const form = await renderForm({ input });
  for (const [name, typed] of Object.entries({
    a: '2.0',
    b: '1,200.50',
    c: '１２００',
    d: '138448154.7',
  })) {
    await form.user.type(form.field(name), typed);
  }
  await form.submit();
  expect(form.saved()).toEqual([{ a: 2, b: 1200.5, c: 1200, d: 138448154.7 }]);
});

describe('a loaded record', () => {
  const input = object({
    id: { type: 'integer', format: 'int64' },
    at: { ...text, format: 'date-time' },
    name: text,
    secret: { ...text, format: 'password' },
  });
  const base = { input, reads: { get: { answer: input } }, form: { load: 'get' } };

  test('goes back as it came wherever she only passed through', async () => {
    const wire = '{"id":9007199254740993,"at":"2026-03-08T02:30:00.123-05:00","name":" a "}';
    const headers = { 'Content-Type': 'application/json' };
    const handlers = [http.get('*/get', () => new HttpResponse(wire, { headers }))];
    const form = await renderForm({ ...base, handlers, settings: { timeZone: 'Asia/Tokyo' } });
    while (document.activeElement !== form.button()) await form.user.tab();
    expect(form.hasUnsaved()).toBe(false);
    await form.submit();
    expect(form.requests.find(({ method }) => method === 'POST')?.text).toBe(wire);
  });

  test('is not reset by a refetch, and stays after saving, without its password', async () => {
    let name = 'first';
    const handlers = [http.get('*/get', () => HttpResponse.json({ name }))];
    const form = await renderForm({ ...base, handlers });
    await form.user.type(form.field('name'), ' edit');
    await form.user.type(form.field('secret'), 'pw');
    name = 'second';
    await refreshReads(form.runtime);
    await form.user.type(form.field('name'), 'ed');
    expect(form.hasUnsaved()).toBe(true);

    await form.submit();
    expect(form.saved()).toEqual([{ name: 'first edited', secret: 'pw' }]);
    expect(form.field('name')).toHaveValue('first edited');
    expect(form.field('secret')).toHaveValue('');
    expect(form.hasUnsaved()).toBe(false);
  });
});

test('rows are added up to their limit, moved and removed, and the focus follows', async () => {
  const lines = { type: 'array', minItems: 1, maxItems: 3, items: object({ name: text }) };
  const form = await renderForm({ input: object({ lines }, ['lines']) });
  const press = (name: string) => form.user.click(screen.getByRole('button', { name }));
  await press('Remove row 1');
  await form.user.type(form.field('name'), 'a');
  for (const name of ['b', 'c']) {
    await press('Add a row');
    await form.user.keyboard(name);
  }
  expect(screen.getByRole('button', { name: 'Add a row' })).toBeDisabled();

  await press('Move row 3 up');
  await press('Remove row 1');
  expect(screen.getByRole('button', { name: 'Add a row' })).toHaveFocus();
  await form.submit();
  expect(form.saved()).toEqual([{ lines: [{ name: 'c' }, { name: 'b' }] }]);
});

test('an input that is a oneOf is chosen first, and sends only its branch', async () => {
  const branch = (kind: string, name: string) => object({ kind: { const: kind }, [name]: text });
  const form = await renderForm({
    input: { oneOf: [branch('card', 'number'), branch('bank', 'iban')] },
  });
  await form.user.type(form.field('number'), '4111');
  await form.user.click(screen.getByRole('radio', { name: 'bank' }));
  await form.user.type(form.field('iban'), 'MY01');
  await form.submit();
  expect(form.saved()).toEqual([{ kind: 'bank', iban: 'MY01' }]);
});

test('a schema that contains itself opens one level at a time', async () => {
  const self = { $ref: '#/$defs/Node' };
  const schema = { ...self, $defs: { Node: object({ name: text, next: self }) } };
  const form = await renderForm({
    input: { type: 'object' },
    form: { schema: 'node' },
    files: { 'schemas/forms/node.yaml': schema },
  });
  await form.user.click(screen.getByRole('button', { name: 'Add: next' }));
  await form.user.keyboard('b');
  expect(screen.getAllByLabelText('name')).toHaveLength(2);
  await form.submit();
  expect(form.saved()).toEqual([{ next: { name: 'b' } }]);
});

test('a section goes with its last visible field, and help follows what is typed', async () => {
  const form = await renderForm({
    input: object({ a: text, b: text }),
    texts: { echo: 'You typed {{a}}' },
    form: {
      sections: [
        { fields: { a: {} } },
        {
          title: 'more',
          fields: { b: { hide: 'empty(form.a)', help: { text: 'echo', values: { a: 'form.a' } } } },
        },
      ],
    },
  });
  expect(screen.queryByText('more')).toBeNull();
  await form.user.type(form.field('a'), 'xy');
  expect(
    within(screen.getByRole('group', { name: 'more' })).getByText('You typed xy'),
  ).toBeVisible();
});

test('a broken expression is named, bars the submit, and loses nothing', async () => {
  const form = await renderForm({
    input: object({ count: { type: 'integer' } }),
    form: { fields: { count: {}, each: { computed: '12 / form.count' } } },
  });
  await form.user.type(form.field('count'), '0');
  await form.submit();
  expect(screen.getByRole('alert')).toHaveTextContent('each (computed)');
  expect([pageState(), form.saved()]).toEqual(['error', []]);

  await form.user.type(form.field('count'), '4');
  await waitFor(() => expect(pageState()).toBe('ready'));
  expect(screen.getByRole('group', { name: 'each' })).toHaveTextContent('3');
});

test('a keystroke draws no other field again', async () => {
  const drawn: string[] = [];
  function Spy({ id, field, value, onChange }: WidgetProps) {
    drawn.push(field.label!);
    return <input id={id} value={String(value ?? '')} onChange={(e) => onChange(e.target.value)} />;
  }
  const form = await renderForm({
    input: object({ a: text, b: { ...text, 'x-hide': "form.a == 'no'" }, c: object({ d: text }) }),
    registry: { widgets: { text: Spy } },
  });
  drawn.length = 0;
  await form.user.type(form.field('a'), 'yes');
  expect(new Set(drawn)).toEqual(new Set(['fields.a']));
});
