import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, it, vi } from 'vitest';
import { pageState } from '../../../tests/support/dom/drawPage.tsx';
import { catchDownloads } from '../../../tests/support/list/catchDownloads.ts';
import {
  button,
  inputOf,
  makeBooks,
  pageOf,
  renderList,
  shownBooks,
} from '../../../tests/support/list/renderList.tsx';

// jsdom has no canvas to draw on.
beforeEach(() => void vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null));

const report = {
  title: 'sales',
  call: 'listBooks',
  filters: { kind: null },
  figures: { price: { label: 'worth' } },
  chart: { rows: 'data.rows', x: 'name', series: { price: null }, period: 'period' },
  columns: { name: null, price: null },
};
const fixture = {
  page: { title: 'books', body: [{ report: { name: 'sales' } }] },
  files: { 'schemas/reports/sales.yaml': report },
};
const reports = { definition: 'createReport', query: 'queryReport', export: 'exportReport' };
const figure = () => screen.getByText('worth').nextElementSibling;

it('feeds figures, chart and table from one call, and keeps the period in the URL', async () => {
  const { user, asked, address } = await renderList({}, { ...fixture, books: makeBooks(3) });
  expect(asked()).toEqual([{ page: '1', size: '20', period: 'day' }]);
  expect(figure()).toHaveTextContent('2,992.50');
  expect(await screen.findByRole('img', { name: /price/ })).toBeVisible();

  await user.selectOptions(screen.getByLabelText('kind'), 'Atlas');
  await user.selectOptions(screen.getByLabelText('Time period'), 'month');
  await waitFor(() => expect(asked().at(-1)).toMatchObject({ kind: 'atlas', period: 'month' }));
  await waitFor(() => expect(shownBooks()).toEqual(['Book 2']));
  expect(figure()).toHaveTextContent('997.50');
  expect(address()).toBe('report.kind=atlas&report.period=month');
});

it('draws its caption and its body from the whole answer', async () => {
  const caption = "len(data.rows) + ' books'";
  const body = [{ text: { value: "'First: ' + data.rows[0].name" } }];
  const files = { 'schemas/reports/sales.yaml': { ...report, caption, body } };
  await renderList({}, { ...fixture, files, books: makeBooks(3) });
  expect(screen.getByText('3 books')).toBeVisible();
  expect(await screen.findByText('First: Book 1')).toBeVisible();
});

it('keeps the period on offer when the server refuses the present one', async () => {
  const refuse = http.get('*/books', ({ request }) =>
    inputOf(request).period === 'day'
      ? HttpResponse.json({ message: 'Too many days.' }, { status: 422 })
      : undefined,
  );
  const { user } = await renderList({}, { ...fixture, handlers: [refuse] });
  expect(screen.getByRole('alert')).toHaveTextContent('Too many days.');
  await user.selectOptions(screen.getByLabelText('Time period'), 'month');
  await waitFor(() => expect(shownBooks()).toContain('Book 1'));
});

it('goes through the report service where the profile names one', async () => {
  const files = catchDownloads();
  const handlers = [
    http.post('*/reports/query', () => HttpResponse.json(pageOf(makeBooks(2), {}))),
    http.post('*/reports/export', () => new HttpResponse('sheet')),
  ];
  const query = 'report.sort=-price';
  const { user, requests } = await renderList(
    {},
    { ...fixture, profile: { reports }, handlers, query },
  );
  expect(shownBooks()).toEqual(['Book 1', 'Book 2']);
  await user.click(button('Export'));
  await user.click(await screen.findByRole('button', { name: 'Excel' }));
  await waitFor(() => expect(files[0]?.name).toMatch(/^sales [\d-]+\.xlsx$/));

  const input = { period: 'day', sort: '-price' };
  expect(requests.map(({ url, body }) => [url.pathname, body])).toEqual([
    ['/reports/create', { name: 'sales' }],
    ['/reports/query', { name: 'sales', input: { ...input, page: 1, size: 20 } }],
    ['/reports/export', { name: 'sales', input, format: 'xlsx', columns: ['name', 'price'] }],
  ]);
});

it('calls a definition that is none a format error', async () => {
  const handlers = [http.post('*/reports/create', () => HttpResponse.json({ list: 3 }))];
  await renderList({}, { ...fixture, profile: { reports }, handlers });
  expect(screen.getByRole('alert')).toHaveTextContent('Data format error');
  expect(pageState()).toBe('error');
});
