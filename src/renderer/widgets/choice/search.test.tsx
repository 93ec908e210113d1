import { fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';
import { answering } from '../../../../tests/support/jsonContent.ts';

const integer = { type: 'integer' };
const GOODS = Array.from({ length: 45 }, (_, index) => ({
  id: index + 1,
  name: `Tea ${index + 1}`,
}));

async function renderSearch(stored = '{}', hold: (term: string) => unknown = () => {}) {
  const terms: string[] = [];
  const row = { type: 'object', properties: { id: integer, name: { type: 'string' } } };
  const view = await renderFields({
    stored,
    properties: { item: integer, itemName: { type: 'string', readOnly: true } },
    fields: { item: { options: { call: 'listGoods', search: 'q', current: 'data.itemName' } } },
    settings: {
      profile: {
        list: {
          paging: { by: 'page', page: 'page', size: 'size', first: 1 },
          rows: 'rows',
          total: 'total',
        },
      },
    },
    paths: {
      '/goods': {
        get: {
          operationId: 'listGoods',
          parameters: Object.entries({ q: { type: 'string' }, page: integer, size: integer }).map(
            ([name, schema]) => ({ name, in: 'query', schema }),
          ),
          responses: answering({
            type: 'object',
            properties: { rows: { type: 'array', items: row }, total: integer },
          }),
        },
      },
    },
    handlers: [
      http.get('*/goods', async ({ request }) => {
        const { q = '', page, size } = Object.fromEntries(new URL(request.url).searchParams);
        terms.push(q);
        await hold(q);
        const found = GOODS.filter(({ name }) => name.includes(q));
        const end = Number(page) * Number(size);
        return HttpResponse.json({
          rows: found.slice(end - Number(size), end),
          total: found.length,
        });
      }),
    ],
  });
  return { ...view, terms, input: await screen.findByRole('combobox') };
}

test('it asks nothing until opened, pages, and keeps the label of a later page', async () => {
  const { user, input, terms, submit } = await renderSearch();
  expect(terms).toEqual([]);
  await user.click(input);
  await user.click(await screen.findByRole('button', { name: 'Show more' }));
  await user.click(await screen.findByRole('option', { name: 'Tea 40' }));
  expect(input).toHaveValue('Tea 40');

  await user.type(input, 'zz');
  await screen.findByText(/Nothing matches/);
  await user.tab();
  expect(input).toHaveValue('Tea 40');
  expect(await submit()).toEqual({ item: 40 });
});

test('a stored value shows its name, and keeps it through a search', async () => {
  const { user, input, submit } = await renderSearch('{"item": 99, "itemName": "Old tea"}');
  expect(input).toHaveValue('Old tea');
  await user.type(input, 'x{Escape}');
  expect(input).toHaveValue('Old tea');
  expect(await submit()).toEqual({ item: 99 });
});

test('a slow answer does not replace a newer one, nor does Enter take an older one', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const { user, input, terms, submit } = await renderSearch('{}', (term) => term === '4' && held);
  await user.click(input);
  await screen.findByRole('option', { name: 'Tea 1' });
  await user.keyboard('4{Enter}');
  expect(input).toHaveValue('4');
  await waitFor(() => expect(terms).toContain('4'));
  await user.keyboard('3');
  await screen.findByRole('option', { name: 'Tea 43' });
  release();
  await user.keyboard('{ArrowDown}{ArrowUp}');
  expect(screen.getAllByRole('option')).toHaveLength(1);
  await user.keyboard('{Enter}');
  expect(await submit()).toEqual({ item: 43 });
});

test('a composition neither searches nor chooses', async () => {
  const { user, input, terms } = await renderSearch();
  await user.type(input, '{ArrowDown}');
  await screen.findByRole('option', { name: 'Tea 1' });
  fireEvent.compositionStart(input);
  fireEvent.change(input, { target: { value: 'cha' } });
  fireEvent.keyDown(input, { key: 'Enter', isComposing: true });
  expect(input).toHaveValue('cha');
  expect(screen.getAllByRole('option')).toHaveLength(20);
  fireEvent.change(input, { target: { value: '茶' } });
  fireEvent.compositionEnd(input);
  await waitFor(() => expect(terms).toEqual(['', '茶']));
});
