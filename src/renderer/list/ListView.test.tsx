import { act, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, it } from 'vitest';
import { pageState, settled } from '../../../tests/support/dom/drawPage.tsx';
import { mockServer } from '../../../tests/support/dom/mockServer.ts';
import { setWindowWidth } from '../../../tests/support/dom/windowWidth.ts';
import {
  button,
  headings,
  inputOf,
  makeBooks,
  pageOf,
  renderList,
  rowOf,
  shownBooks,
} from '../../../tests/support/list/renderList.tsx';

const firstBookIs = (name: string) => waitFor(() => expect(shownBooks()[0]).toBe(name));
const SHELF = { call: 'listShelf', style: { rows: '' } };

describe('paging and sorting', () => {
  it('asks the server, and keeps both in the URL', async () => {
    const { user, address, asked } = await renderList();
    expect(shownBooks()).toHaveLength(20);
    expect(screen.getByText('1–20 of 45')).toBeVisible();

    await user.click(button('Page 3'));
    await screen.findByText('41–45 of 45');
    expect(address()).toBe('page=3');

    await user.click(button('price'));
    await firstBookIs('Book 45');
    expect(address()).toBe('sort=price');
    expect(button('price').closest('th')).toHaveAttribute('aria-sort', 'ascending');

    const sizes = screen.getByLabelText<HTMLSelectElement>('Rows per page');
    expect([...sizes.options].map(({ value }) => value)).toEqual(['10', '20', '30', '40', '50']);
    await user.selectOptions(sizes, '10');
    await screen.findByText('1–10 of 45');
    expect(asked().at(-1)).toEqual({ page: '1', size: '10', sort: 'price' });
  });

  it('starts where the URL says, and ignores what makes no sense there', async () => {
    const query = 'page=2&size=7&sort=password&kind=poem&least=abc&search=Book';
    const { asked } = await renderList(
      { filters: { search: null, kind: null, least: null } },
      { query },
    );
    expect(asked()).toEqual([{ page: '2', size: '20', search: 'Book' }]);
    expect(pageState()).toBe('ready');
  });

  it('snaps back from a page past the end', async () => {
    const { address } = await renderList({}, { query: 'page=99' });
    expect(address()).toBe('page=3');
    expect(shownBooks()[0]).toBe('Book 41');
  });

  it('snaps back when the rows of the last page have gone', async () => {
    const books = makeBooks(21);
    const { user, address } = await renderList({}, { books, query: 'page=2' });
    books.pop();
    await user.click(button('Refresh'));
    await waitFor(() => expect(address()).toBe(''));
    await firstBookIs('Book 1');
  });

  it('keeps the old rows while it loads, and never lets a slow answer overwrite a newer one', async () => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    let answered: Promise<Response> | undefined;
    const slow = http.get('*/books', ({ request }) => {
      const input = inputOf(request);
      if (input.page !== '2') return undefined;
      return (answered = held.then(() => HttpResponse.json(pageOf(makeBooks(45), input))));
    });
    const { user } = await renderList({}, { handlers: [slow] });

    await user.click(button('Next page'));
    await waitFor(() => expect(answered).toBeDefined());
    expect([shownBooks()[0], pageState()]).toEqual(['Book 1', 'loading']);
    await user.click(button('Next page'));
    await firstBookIs('Book 41');

    release();
    await act(() => answered);
    await user.click(document.body);
    expect([shownBooks()[0], pageState()]).toEqual(['Book 41', 'ready']);
  });

  it('pages and sorts in the browser where the API does neither', async () => {
    const { user, requests, address } = await renderList(SHELF, { query: 'page=9' });
    await waitFor(() => expect(address()).toBe('page=3'));
    await user.click(button('name'));
    expect(shownBooks().slice(8, 11)).toEqual(['Book 9', 'Book 10', 'Book 11']);
    await user.click(button('name'));
    await user.click(button('Next page'));
    expect(shownBooks()[0]).toBe('Book 25');
    expect(requests).toHaveLength(1);
  });

  it('follows cursors, to a page that the URL names too', async () => {
    const cursors = http.get('*/books', ({ request }) => {
      const from = Number(inputOf(request).search ?? 0);
      const rows = makeBooks(7).slice(from, from + 3);
      return HttpResponse.json({ rows, next: from + 3 < 7 ? from + 3 : null });
    });
    const style = { paging: { by: 'cursor', cursor: 'search', next: 'next' } };
    const { user } = await renderList({ style }, { handlers: [cursors], query: 'page=3' });
    expect(shownBooks()).toEqual(['Book 7']);
    expect(button('Next page')).toHaveAttribute('aria-disabled', 'true');
    expect(screen.queryByLabelText('Rows per page')).toBeNull();
    await user.click(button('Previous page'));
    await firstBookIs('Book 4');
  });

  it('gives each further list keys of its own, and leaves the page its parameters', async () => {
    const list = { call: 'listBooks', columns: { name: null } };
    const body = [{ list }, { list: { ...list, id: 'more' } }];
    const page = { title: 'books', params: { page: 'string' }, body };
    const { user, address } = await renderList({}, { page, query: 'page=2' });
    for (const next of screen.getAllByLabelText('Next page')) await user.click(next);
    expect(address()).toBe('page=2&list.page=2&more.page=2');
  });
});

describe('states', () => {
  it.each([
    [HttpResponse.json({ rows: 'none' }), /Data format error/],
    [HttpResponse.json({ message: 'The shelf is locked.' }, { status: 409 }), /shelf is locked/],
    [new HttpResponse(null, { status: 502, statusText: 'Bad Gateway' }), /502 Bad Gateway/],
  ])('says why it failed, and tries again (%#)', async (failure, message) => {
    const handlers = [http.get('*/books', () => failure, { once: true })];
    const { user } = await renderList({}, { handlers });
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(pageState()).toBe('error');
    await user.click(button('Try again'));
    await firstBookIs('Book 1');
    expect(pageState()).toBe('ready');
  });

  it('takes both success codes, and shows the message of any other', async () => {
    const codes = [200, 1, 0];
    const data = pageOf(makeBooks(2), {});
    const handlers = [
      http.get('*/wrapped', () =>
        HttpResponse.json({ code: codes.shift(), message: 'Closed.', data }),
      ),
    ];
    const envelope = {
      code: 'code',
      message: 'message',
      data: 'data',
      success: [1],
      listSuccess: [200],
    };
    const { user } = await renderList({ call: 'listWrapped' }, { handlers, profile: { envelope } });
    await user.click(button('Refresh'));
    await waitFor(() => expect([codes, pageState()]).toEqual([[0], 'ready']));
    await user.click(button('Refresh'));
    expect(await screen.findByRole('alert')).toHaveTextContent('Closed.');
  });

  it('keeps the rows when a refresh fails, and says that they may be old', async () => {
    const { user } = await renderList();
    mockServer.use(http.get('*/books', () => HttpResponse.error()));
    await user.click(button('Refresh'));
    expect(await screen.findByRole('alert')).toHaveTextContent(/out of date.*did not respond/);
    expect(shownBooks()).toHaveLength(20);
  });

  it("says the page's own words when there is no data", async () => {
    await renderList({ empty: 'hint' }, { books: [], texts: { hint: 'Add a book.' } });
    expect(screen.getByText('No data')).toBeVisible();
    expect(screen.getByText('Add a book.')).toBeVisible();
  });
});

describe('rows', () => {
  it('shows labels, amounts and the summary of all pages', async () => {
    await renderList();
    expect(
      rowOf('Book 2')
        .getAllByRole('cell')
        .map((cell) => cell.textContent),
    ).toEqual(['Book 2', 'Atlas', '997.50']);
    expect(rowOf('Total').getByText('42,525.00')).toBeVisible();
  });

  it('takes its columns from the data where the contract has none', async () => {
    const rows = [{ bookId: 1200, "author's_name": 'Tan', pages: 1200, extra: { a: 1 } }];
    const handlers = [http.get('*/anything', () => HttpResponse.json(rows))];
    await renderList(
      { call: 'listAnything', style: { rows: '' }, columns: undefined },
      { handlers },
    );
    expect(headings()).toEqual(['Book ID', "Author's name", 'Pages']);
    expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([
      '1200',
      'Tan',
      '1,200',
    ]);
  });

  it('leaves out a column that is not for this viewer, and a cell that its row hides', async () => {
    const columns = { name: null, kind: { hide: true }, price: { hide: 'row.id == 2' } };
    await renderList({ columns }, { books: makeBooks(2) });
    expect(headings()).toEqual(['name', 'price']);
    expect(screen.getByText('1,000.00')).toBeVisible();
    expect(screen.queryByText('997.50')).toBeNull();
  });

  it('opens a row by a click or from the keyboard, but not from its own buttons', async () => {
    const open = { go: { to: '/other/:id', with: { id: 'row.id' } } };
    const rowActions = [{ label: 'ui.copy', copy: 'row.name' }];
    const { user, visited } = await renderList({ open, rowActions }, { books: makeBooks(3) });
    await user.click(rowOf('Book 1').getByRole('button', { name: 'Copy' }));
    await screen.findByText('Copy succeeded.');
    expect(await navigator.clipboard.readText()).toBe('Book 1');

    await user.click(screen.getByText('Book 2'));
    rowOf('Book 3').getByRole('button', { name: 'Open', description: 'Book 3' }).focus();
    await user.keyboard('{Enter}');
    await waitFor(() => expect(visited).toEqual(['/other/2', '/other/3']));
  });

  it('folds and unfolds tree rows', async () => {
    const [top, middle, leaf, other] = makeBooks(4);
    const books = [{ ...top!, parts: [{ ...middle!, parts: [leaf!] }] }, other!];
    const { user } = await renderList({ children: 'parts' }, { books });
    expect(shownBooks()).toEqual(['Book 1', 'Book 4']);
    await user.click(rowOf('Book 1').getByRole('button', { name: 'Expand' }));
    expect(shownBooks()).toEqual(['Book 1', 'Book 2', 'Book 4']);
    await user.click(button('Expand all'));
    expect(shownBooks()).toEqual(['Book 1', 'Book 2', 'Book 3', 'Book 4']);
    await user.click(rowOf('Book 2').getByRole('button', { name: 'Collapse' }));
    expect(shownBooks()).toEqual(['Book 1', 'Book 2', 'Book 4']);
  });

  it('turns into cards on a phone, with a way to sort, folded filters and the summary', async () => {
    setWindowWidth(390);
    const { user } = await renderList({ filters: { search: null, kind: null } });
    expect(screen.queryByRole('table')).toBeNull();
    expect(screen.getAllByRole('listitem')).toHaveLength(20);
    expect(screen.getByRole('group', { name: 'Total' })).toHaveTextContent('42,525.00');

    await user.selectOptions(screen.getByLabelText('Sort by'), 'price');
    await firstBookIs('Book 45');
    expect(screen.getByLabelText('kind')).not.toBeVisible();
    await user.click(button('Filters'));
    await user.selectOptions(screen.getByLabelText('kind'), 'Atlas');
    await settled();
    await firstBookIs('Book 44');
    expect(button('Filters (1)')).toBeVisible();
  });
});
