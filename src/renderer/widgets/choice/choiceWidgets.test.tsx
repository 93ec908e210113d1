import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';
import { answering } from '../../../../tests/support/jsonContent.ts';

const dictionaries = {
  size: { 1: 'size.small', 2: 'size.large' },
  place: {
    1: { label: 'place.north', children: { 11: 'place.hill' } },
    2: { label: 'place.south', children: { 21: 'place.bay' } },
  },
};
const size = { type: 'integer', 'x-dictionary': 'size' };
const sizes = { type: 'array', items: size };

test("a dictionary's values are matched and sent in the schema's type", async () => {
  const { user, submit } = await renderFields({
    dictionaries,
    properties: {
      one: size,
      text: { ...size, type: 'string' },
      some: sizes,
      on: { type: 'boolean' },
    },
    fields: { one: {}, text: { widget: 'radio' }, some: { widget: 'checkboxes' }, on: {} },
    stored: '{"one": 1, "some": [9]}',
  });
  expect(screen.getByLabelText('one')).toHaveDisplayValue('small');
  await user.selectOptions(screen.getByLabelText('one'), 'large');
  await user.click(await screen.findByRole('radio', { name: 'large' }));
  expect(screen.getByRole('checkbox', { name: '9' })).toBeChecked();
  await user.click(screen.getByRole('checkbox', { name: 'small' }));
  await user.click(await screen.findByRole('switch', { name: 'on' }));
  expect(await submit()).toEqual({ one: 2, text: '2', some: [9, 1], on: true });
});

test('an optional choice can be cleared, and a required one cannot', async () => {
  const optional = { ...size, type: ['integer', 'null'] };
  const { user, submit } = await renderFields({
    dictionaries,
    properties: { one: optional, two: optional, needed: size },
    required: ['needed'],
    fields: { one: {}, two: { widget: 'radio' }, needed: {} },
    stored: '{"one": 1, "two": 1, "needed": 1}',
  });
  await user.selectOptions(screen.getByLabelText('one'), 'Select');
  await user.click(await screen.findByRole('button', { name: 'Clear' }));
  expect(screen.getByLabelText('needed')).not.toHaveTextContent('Select');
  expect(await submit()).toEqual({ one: null, two: null, needed: 1 });
});

test('a multiple select filters, toggles and removes from the keyboard', async () => {
  const { user, submit } = await renderFields({ dictionaries, properties: { some: sizes } });
  await user.type(await screen.findByRole('combobox'), 'LAR{Enter}{ArrowDown}{Enter}');
  expect(screen.getAllByRole('option', { selected: true })).toHaveLength(2);
  await user.keyboard('{Backspace}{Escape}');
  expect(await submit()).toEqual({ some: [2] });
});

test('a cascade drops what lay below a changed level, and is sent in parts', async () => {
  const { user, submit } = await renderFields({
    dictionaries,
    properties: { region: { type: 'integer' }, town: { type: 'integer' } },
    fields: { place: { parts: ['region', 'town'], dictionary: 'place' } },
    stored: '{"region": 1, "town": 11}',
  });
  expect(await screen.findByLabelText('Level 2')).toHaveDisplayValue('hill');
  await user.selectOptions(screen.getByLabelText('place'), 'south');
  expect(screen.getByLabelText('Level 2')).toHaveDisplayValue('Select');
  await user.selectOptions(screen.getByLabelText('Level 2'), 'bay');
  expect(await submit()).toEqual({ region: 2, town: 21 });
});

function renderTowns(stored: string, isDown = () => false) {
  const towns: Record<string, string[]> = { 1: ['Ipoh', 'Kuching'], 2: ['Kuching'] };
  return renderFields({
    dictionaries,
    stored,
    properties: { size, town: { type: 'string' } },
    fields: { size: {}, town: { options: { call: 'listTowns', with: { size: 'form.size' } } } },
    paths: {
      '/towns': {
        get: {
          operationId: 'listTowns',
          parameters: [{ name: 'size', in: 'query', required: true, schema: size }],
          responses: answering({ type: 'array', items: { type: 'string' } }),
        },
      },
    },
    handlers: [
      http.get('*/towns', ({ request }) =>
        isDown()
          ? HttpResponse.error()
          : HttpResponse.json(towns[new URL(request.url).searchParams.get('size')!]),
      ),
    ],
  });
}

test.each([
  ['Ipoh', 'large', 'Select'],
  ['Kuching', 'large', 'Kuching'],
  ['Gone', 'large', 'Select'],
  ['Kuching', 'Select', 'Select'],
])('the town %s, once the field that it follows says %s, shows %s', async (stored, to, shown) => {
  const { user } = await renderTowns(`{"size": 1, "town": "${stored}"}`);
  const town = screen.getByLabelText('town');
  await screen.findByRole('option', { name: 'Ipoh' });
  expect(town).toHaveDisplayValue(stored);
  await user.selectOptions(screen.getByLabelText('size'), to);
  await waitFor(() => expect(town).not.toHaveAttribute('aria-busy'));
  await waitFor(() => expect(town).toHaveDisplayValue(shown));
});

test('options that fail to load say so, keep the value, and can be tried again', async () => {
  let isDown = true;
  const { user, submit } = await renderTowns('{"size": 1, "town": "Ipoh"}', () => isDown);
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
  isDown = false;
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByRole('option', { name: 'Kuching' });
  expect(await submit()).toEqual({ size: 1, town: 'Ipoh' });
});

test("an option that a field's own button adds is chosen", async () => {
  const homes = ['Ipoh'];
  const { user, submit } = await renderFields({
    properties: { home: { type: 'string' }, homes: { type: 'array', items: { type: 'string' } } },
    fields: {
      home: {
        widget: 'radio',
        options: { items: 'data.homes', value: 'option', label: 'option' },
        actions: [{ label: 'ui.retry', call: 'addHome' }],
      },
    },
    stored: '{}',
    paths: { '/homes': { post: { operationId: 'addHome', responses: answering({}) } } },
    handlers: [
      http.get('*/record', () => HttpResponse.json({ home: 'Ipoh', homes })),
      http.post('*/homes', () => HttpResponse.json({ count: homes.push('Miri') })),
    ],
  });
  expect(await screen.findByRole('radio', { name: 'Ipoh' })).toBeChecked();
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByRole('radio', { name: 'Miri', checked: true });
  expect(await submit()).toMatchObject({ home: 'Miri' });
});
