import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { catchDownloads } from '../../../../tests/support/list/catchDownloads.ts';
import {
  button,
  COLUMNS,
  inputOf,
  makeBooks,
  renderList,
  rowOf,
} from '../../../../tests/support/list/renderList.tsx';

const list = { filters: { kind: null }, columns: { ...COLUMNS, id: { optional: true } } };
const query = 'kind=atlas&sort=price&page=2&size=10';
const profile = { exportCall: 'exportList' };

async function exportAs({ user }: Awaited<ReturnType<typeof renderList>>, format: string) {
  await user.click(button('Export'));
  await user.click(await screen.findByRole('button', { name: format }));
}

it("asks the profile's export call for what is on screen, without the paging", async () => {
  const files = catchDownloads();
  const headers = { 'Content-Disposition': 'attachment; filename="books.xlsx"' };
  const handlers = [http.get('*/export', () => new HttpResponse('sheet', { headers }))];
  const view = await renderList(list, { query, profile, handlers });
  await exportAs(view, 'Excel');
  await waitFor(() => expect(files.map(({ name }) => name)).toEqual(['books.xlsx']));

  const { url } = view.requests.at(-1)!;
  expect(inputOf({ url })).toMatchObject({ page: 'page', block: 'list', format: 'xlsx' });
  expect(url.searchParams.getAll('columns')).toEqual(['name', 'kind', 'price']);
  expect(JSON.parse(url.searchParams.get('input')!)).toEqual({ kind: 'atlas', sort: 'price' });
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('says why an export failed', async () => {
  const handlers = [
    http.get('*/export', () => HttpResponse.json({ message: 'Too many rows.' }, { status: 413 })),
  ];
  await exportAs(await renderList(list, { profile, handlers }), 'CSV');
  expect(await screen.findByRole('alert')).toHaveTextContent('Export data error: Too many rows.');
});

it('makes a CSV of every page in the browser where there is no export call', async () => {
  const files = catchDownloads();
  const books = makeBooks(45);
  books[43]!.name = '=书, "rare"';
  await exportAs(await renderList(list, { query, books }), 'CSV');
  await waitFor(() => expect(files).toHaveLength(1));

  const lines = (await files[0]!.content.text()).trim().split('\r\n');
  expect(lines).toHaveLength(1 + 22 + 1);
  expect(lines.slice(0, 2)).toEqual(['"name","kind","price"', `"'=书, ""rare""","Atlas",892.50`]);
  expect(lines.slice(-2)).toEqual(['"Book 2","Atlas",997.50', '"Total",,20790.00']);
});

it('makes the file itself when the order is one that only the browser knows', async () => {
  const files = catchDownloads();
  const shelf = { call: 'listShelf', style: { rows: '' }, columns: { name: null } };
  await exportAs(await renderList(shelf, { profile, query: 'sort=-name' }), 'CSV');
  await waitFor(() => expect(files).toHaveLength(1));
  const lines = (await files[0]!.content.text()).trim().split('\r\n');
  expect([lines.length, lines[1]]).toEqual([46, '"Book 45"']);
});

it('saves no file with rows missing', async () => {
  const files = catchDownloads();
  const handlers = [
    http.get('*/books', ({ request }) =>
      inputOf(request).page === '3' ? HttpResponse.error() : undefined,
    ),
  ];
  await exportAs(await renderList(list, { handlers }), 'CSV');
  expect(await screen.findByRole('alert')).toHaveTextContent(/Export data error.*did not respond/);
  expect(files).toEqual([]);
});

it('copies the selected rows for a spreadsheet, with text kept as text', async () => {
  const books = makeBooks(3);
  books[1]!.name = '=1+1\tx';
  const { user } = await renderList({ select: 'multiple' }, { books });
  await user.click(rowOf('=1+1 x').getByRole('checkbox'));
  await user.click(button('Copy the selected rows'));
  await screen.findByText('Copy succeeded.');
  expect(await navigator.clipboard.readText()).toBe("name\tkind\tprice\n'=1+1 x\tAtlas\t997.50");
});
