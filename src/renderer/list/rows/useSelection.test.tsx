import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import {
  button,
  makeBooks,
  renderList,
  rowOf,
} from '../../../../tests/support/list/renderList.tsx';

const actions = [
  { label: 'markSome', needs: 'some', call: 'markBooks', with: { ids: "pluck(selection, 'id')" } },
  { label: 'markOne', needs: 'one', call: 'markBooks', with: { id: 'row.id' } },
];
const box = (name: string) => rowOf(name).getByLabelText('Select this row');
const checked = () =>
  screen.getAllByLabelText<HTMLInputElement>('Select this row').filter((one) => one.checked);

it('asks for a record, and for only one', async () => {
  const { user, requests } = await renderList({ actions }, { books: makeBooks(3) });
  await user.click(button('markSome'));
  await screen.findByText('Please select a record.');

  await user.click(box('Book 3'));
  expect(screen.getByLabelText('Select all rows on this page')).toBePartiallyChecked();
  await user.click(box('Book 1'));
  await user.click(button('markOne'));
  await screen.findByText('Only one record can be selected.');

  await user.click(button('markSome'));
  const sent = () => requests.filter(({ method }) => method === 'POST').map(({ body }) => body);
  await waitFor(() => expect(sent()).toEqual([{ ids: [1, 3] }]));
});

it('holds one row at most in single selection', async () => {
  const { user } = await renderList({ actions, select: 'single' }, { books: makeBooks(3) });
  await user.click(box('Book 1'));
  await user.click(box('Book 2'));
  expect(checked()).toEqual([box('Book 2')]);
  await user.click(box('Book 2'));
  expect(checked()).toEqual([]);
});

it('forgets rows that have left the screen, also when they come back', async () => {
  const { user } = await renderList({ actions, pageSize: 3 }, { books: makeBooks(4) });
  await user.click(screen.getByLabelText('Select all rows on this page'));
  expect(screen.getByText('3 selected')).toBeVisible();
  await user.click(screen.getByLabelText('Next page'));
  await screen.findByText('Book 4');
  await user.click(screen.getByLabelText('Previous page'));
  await screen.findByText('Book 1');
  expect(checked()).toEqual([]);
});

it('forgets the rows that a write has changed or removed, and keeps the others', async () => {
  const books = makeBooks(3);
  const write = http.post('*/mark', () => {
    books.shift();
    books[0]!.price = 7;
    return HttpResponse.json({});
  });
  const { user } = await renderList({ actions }, { books, handlers: [write] });
  await user.click(screen.getByLabelText('Select all rows on this page'));
  await user.click(button('markSome'));
  await screen.findByText('7.00');
  expect(checked()).toEqual([box('Book 3')]);
});
