import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { gate, object, refuse, renderForm } from '../../../../tests/support/form/renderForm.tsx';

const number = { type: 'number' };
const answer = object({ least: number, isOpen: { type: 'boolean' } });
const sum = {
  ...number,
  'x-rules': [{ rule: 'value >= terms.least', message: 'low', values: { least: 'terms.least' } }],
};
const base = { operation: { 'x-terms': 'terms' }, texts: { low: 'At least {{least}}.' } };
const fixed = { ...base, reads: { terms: { answer } } };
const following = {
  ...base,
  reads: { terms: { answer, inputs: ['to'] } },
  input: object({ to: { type: 'string' }, sum }),
};

test('a failed precondition is said before anything is typed, and again on a submit', async () => {
  const form = await renderForm({
    ...fixed,
    input: object({ sum }, ['sum'], { 'x-rules': [{ rule: 'terms.isOpen', message: 'closed' }] }),
    handlers: [http.get('*/terms', () => HttpResponse.json({ least: 1, isOpen: false }))],
  });
  expect(screen.getByText('closed')).toBeVisible();
  await form.submit();
  expect(screen.getByRole('alert')).toHaveTextContent('closed');
  expect(form.saved()).toEqual([]);
});

test('a starting value can come from the terms, and is no unsaved change', async () => {
  const form = await renderForm({
    ...fixed,
    input: object({ sum }),
    form: { fields: { sum: { initial: 'terms.least' } } },
    handlers: [http.get('*/terms', () => HttpResponse.json({ least: 50 }))],
  });
  expect(form.field('sum')).toHaveValue('50');
  expect(form.hasUnsaved()).toBe(false);
});

test('terms that fail to load are said, and can be tried again', async () => {
  const form = await renderForm({
    ...fixed,
    input: object({ sum }),
    handlers: [
      http.get('*/terms', () => HttpResponse.error(), { once: true }),
      http.get('*/terms', () => HttpResponse.json({ least: 50 })),
    ],
  });
  await form.user.type(form.field('sum'), '5');
  await form.user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('At least 50.')).toBeVisible();
  expect(form.field('sum')).toHaveValue('5');
});

test('a submit waits for the terms of what was typed last', async () => {
  const { open, opened } = gate();
  const terms = http.get('*/terms', async ({ request }) => {
    if (!request.url.includes('to=Mei')) return HttpResponse.json({ least: 1 });
    await opened;
    return HttpResponse.json({ least: 50 });
  });
  const form = await renderForm({ ...following, handlers: [terms] });
  await form.user.type(form.field('sum'), '5');
  await form.user.type(form.field('to'), 'M');
  await waitFor(() => expect(form.requests).not.toEqual([]));
  await form.user.type(form.field('to'), 'ei{Enter}');
  open();
  await form.idle();
  expect(form.field('sum')).toHaveAccessibleDescription('At least 50.');
  expect(form.saved()).toEqual([]);
});

test('when the terms are refused, the server has the last word', async () => {
  const form = await renderForm({
    ...following,
    handlers: [http.get('*/terms', () => refuse('Nobody.'))],
  });
  await form.user.type(form.field('sum'), '5');
  await form.user.type(form.field('to'), 'x');
  await form.submit();
  expect(form.saved()).toEqual([{ to: 'x', sum: 5 }]);
});
