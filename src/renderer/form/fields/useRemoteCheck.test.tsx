import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { gate, object, refuse, renderForm } from '../../../../tests/support/form/renderForm.tsx';

const input = object({ name: { type: 'string', minLength: 2 } });
const check = {
  call: 'vet',
  with: { name: 'value' },
  valid: 'result.isFree',
  message: 'taken',
  note: 'free',
};
const base = {
  input,
  reads: {
    vet: { answer: object({ isFree: { type: 'boolean' } }), inputs: ['name'] },
    get: { answer: input },
  },
  form: { fields: { name: { check } } },
};

test.each([
  ['an answer that is not valid', () => HttpResponse.json({ isFree: false }), 'taken'],
  ['a refusal', () => refuse('Nobody has that name.'), 'Nobody has that name.'],
])('a submit waits for the check, and stops at %s', async (_, answer, said) => {
  const form = await renderForm({ ...base, handlers: [http.get('*/vet', answer)] });
  await form.user.type(form.field('name'), 'Mei{Enter}');
  await form.idle();
  expect(form.field('name')).toHaveAccessibleDescription(said);
  expect(form.saved()).toEqual([]);
  await form.user.keyboard('2');
  expect(form.field('name')).not.toHaveAccessibleDescription();
});

test('a slow answer does not overwrite a newer one', async () => {
  const { open, opened } = gate();
  const vet = http.get('*/vet', async ({ request }) => {
    const isFree = request.url.includes('name=Mei2');
    if (!isFree) await opened;
    return HttpResponse.json({ isFree });
  });
  const form = await renderForm({ ...base, handlers: [vet] });
  await form.user.type(form.field('name'), 'Mei');
  await waitFor(() => expect(form.requests).not.toEqual([]));
  await form.user.keyboard('2');
  await screen.findByText('free');
  open();
  await form.submit();
  expect(form.saved()).toEqual([{ name: 'Mei2' }]);
});

test('a check that gets no answer bars nothing', async () => {
  const handlers = [http.get('*/vet', () => HttpResponse.error())];
  const form = await renderForm({ ...base, handlers });
  await form.user.type(form.field('name'), 'Mei');
  await form.submit();
  expect(form.saved()).toEqual([{ name: 'Mei' }]);
});

test('neither an invalid value nor the stored one is checked', async () => {
  const handlers = [http.get('*/get', () => HttpResponse.json({ name: 'Me' }))];
  const form = await renderForm({ ...base, form: { ...base.form, load: 'get' }, handlers });
  await form.user.type(form.field('name'), '{Backspace}');
  await form.submit();
  await form.user.keyboard('e');
  await form.submit();
  expect(form.saved()).toEqual([{ name: 'Me' }]);
  expect(form.requests.filter(({ url }) => url.pathname.endsWith('/vet'))).toEqual([]);
});

const text = { type: 'string' };
const filling = {
  input: object({ postcode: text, city: text }),
  reads: { vet: { answer: object({ city: text }), inputs: ['postcode'] } },
  form: {
    fields: {
      postcode: {
        initial: "'1'",
        check: {
          call: 'vet',
          with: { postcode: 'value' },
          note: 'free',
          fill: { city: 'result.city' },
        },
      },
      city: { initial: "'Ipoh'" },
    },
  },
};

test('a check fills other fields when its value changes, and not over what she types later', async () => {
  const vet = http.get('*/vet', ({ request }) =>
    HttpResponse.json({ city: `City ${new URL(request.url).searchParams.get('postcode')}` }),
  );
  const form = await renderForm({ ...filling, handlers: [vet] });
  await screen.findByText('free');
  expect(form.field('city')).toHaveValue('Ipoh');

  await form.user.type(form.field('postcode'), '2');
  await waitFor(() => expect(form.field('city')).toHaveValue('City 12'));
  await form.user.type(form.field('city'), 'b');
  await form.submit();
  expect(form.saved()).toEqual([{ postcode: '12', city: 'City 12b' }]);
});

test('a refusal of another field’s value is not shown beside this one', async () => {
  const check = { call: 'vet', with: { postcode: 'form.postcode', city: 'value' } };
  const form = await renderForm({
    ...filling,
    reads: { vet: { answer: text, inputs: ['postcode', 'city'] } },
    form: { fields: { postcode: { initial: "'1'" }, city: { check } } },
    handlers: [http.get('*/vet', () => refuse('Refused.', { postcode: 'No such postcode.' }))],
  });
  await form.user.type(form.field('city'), 'Ipoh');
  await form.submit();
  expect(form.saved()).toEqual([{ postcode: '1', city: 'Ipoh' }]);
});

test('a slow answer does not fill a field that she has changed meanwhile', async () => {
  const { open, opened } = gate();
  const vet = http.get('*/vet', () => opened.then(() => HttpResponse.json({ city: 'Klang' })));
  const form = await renderForm({ ...filling, handlers: [vet] });
  await form.user.type(form.field('postcode'), '2');
  await form.user.type(form.field('city'), ' Jaya');
  open();
  await form.submit();
  expect(form.saved()).toEqual([{ postcode: '12', city: 'Ipoh Jaya' }]);
});
