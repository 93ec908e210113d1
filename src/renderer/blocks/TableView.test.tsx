import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { http, HttpResponse } from 'msw';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /bill:
      get:
        operationId: getBill
        responses: { 200: { description: A bill, content: { application/json: { schema: {} } } } }
`;
const table = {
  call: 'getBill',
  rows: 'data.lines',
  columns: {
    name: { card: 'title' },
    size: { card: 'subtitle' },
    count: { format: 'number' },
    discount: { hide: '!row.discount' },
  },
  footer: { tax: { hide: '!data.tax' }, total: { value: "sum(data.lines, 'count')" } },
  actions: [{ label: 'print', print: true }],
};
const show = (bill) =>
  renderPage({
    contract,
    page: { title: 'title', body: [{ table }] },
    handlers: [http.get('*/bill', () => HttpResponse.json(bill))],
  });
const all = (role) => screen.getAllByRole(role).map((one) => one.textContent);

it('joins a row’s names in one cell, and leaves out what every row hides', async () => {
  await show({
    lines: [
      { name: 'Tea', size: '250 g', count: 2 },
      { name: 'Rice', count: 1 },
    ],
  });
  expect(screen.getAllByRole('columnheader')).toHaveLength(2);
  expect(all('cell')).toEqual(['Tea250 g', '2', 'Rice', '1']);
  expect(all('definition')).toEqual(['3']);
});

it('says that it has no rows, and its button prints the page', async () => {
  const print = vi.spyOn(window, 'print').mockReturnValue();
  await show({ lines: [] });
  expect(screen.getByText(/nothing here/)).toBeInTheDocument();
  fireEvent.click(screen.getByRole('button', { name: /print/i }));
  await waitFor(() => expect(print).toHaveBeenCalledOnce());
});
