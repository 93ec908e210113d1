import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { afterEach, expect, it, vi } from 'vitest';
import {
  button,
  inputOf,
  renderList,
  shownBooks,
} from '../../../../tests/support/list/renderList.tsx';

const PAGE = { page: '1', size: '20' };
const range = { days: { widget: 'dateRange', parts: ['from', 'to'] } };
const pass = (milliseconds: number) => act(() => vi.advanceTimersByTimeAsync(milliseconds));
const type = (input: HTMLElement, value: string) => fireEvent.change(input, { target: { value } });
const stopTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

afterEach(() => vi.useRealTimers());

it('searches after a pause in the typing, from the first page', async () => {
  const { address } = await renderList({ filters: { search: null } }, { query: 'page=2' });
  const search = screen.getByLabelText('search');
  stopTime();
  for (const text of ['B', 'Book', 'Book 4 ']) {
    type(search, text);
    await pass(200);
    expect(address()).toBe('page=2');
  }
  await pass(200);
  expect(address()).toBe('search=Book+4');
  expect(search).toHaveValue('Book 4 ');
});

it('waits for Chinese or Japanese composition to end', async () => {
  const { query } = await renderList({ filters: { search: null } });
  const search = screen.getByLabelText('search');
  stopTime();
  type(search, 'A');
  fireEvent.compositionStart(search);
  type(search, 'Ashu');
  fireEvent.keyDown(search, { key: 'Enter', isComposing: true });
  await pass(5000);
  expect(query.get().size).toBe(0);

  type(search, 'A书');
  fireEvent.compositionEnd(search);
  await pass(400);
  expect(query.get().get('search')).toBe('A书');
});

it('searches at once on Enter', async () => {
  const { address } = await renderList({ filters: { search: null } });
  stopTime();
  type(screen.getByLabelText('search'), '7');
  fireEvent.keyDown(screen.getByLabelText('search'), { key: 'Enter' });
  expect(address()).toBe('search=7');
});

it('keeps a filter cleared of its starting value, and can reset it', async () => {
  const filters = { kind: { initial: "'atlas'" } };
  const { user, address, asked } = await renderList({ filters });
  expect(asked()).toEqual([{ ...PAGE, kind: 'atlas' }]);
  await user.selectOptions(screen.getByLabelText('kind'), 'All');
  await screen.findByText('Book 1');
  expect([address(), asked().at(-1)]).toEqual(['kind=', PAGE]);

  await user.click(button('Reset'));
  expect(address()).toBe('');
  expect(screen.getByLabelText('kind')).toHaveDisplayValue('Atlas');
});

it('follows the URL when that changes from elsewhere', async () => {
  const { user, query } = await renderList({ filters: { search: null } });
  await user.type(screen.getByLabelText('search'), '44{Enter}');
  act(() => query.set(new URLSearchParams('search=33')));
  expect(screen.getByLabelText('search')).toHaveValue('33');
  await waitFor(() => expect(shownBooks()).toEqual(['Book 33']));
});

it('offers a reset when nothing matches', async () => {
  const { user } = await renderList(
    { filters: { search: null }, empty: 'hint' },
    { query: 'search=zebra' },
  );
  expect(screen.getByText(/Nothing matches/)).toBeVisible();
  await user.click(button('Reset filters'));
  await screen.findByText('Book 1');
  expect(screen.getByLabelText('search')).toHaveValue('');
});

it('sends a range as its parts, and never a reversed one', async () => {
  const texts = { reversed: 'The end is before the start.' };
  const { user, asked } = await renderList({ filters: range }, { query: 'from=2026-03-01', texts });
  const end = screen.getAllByRole('textbox')[1]!;
  await user.click(end);
  await user.paste('2026-02-01');
  await user.keyboard('{Enter}');
  await screen.findByText(texts.reversed);
  expect(shownBooks()).toEqual([]);

  await user.tripleClick(end);
  await user.paste('2026-04-01');
  await screen.findByText('Book 1');
  await waitFor(() =>
    expect(asked().at(-1)).toEqual({ ...PAGE, from: '2026-03-01', to: '2026-04-01' }),
  );
  expect(asked().map(({ to }) => to)).not.toContain('2026-02-01');
});

it.each([
  ['12x', 'Enter a number.'],
  ['-1', 'Enter at least 0.'],
  ['1.005', 'Enter an amount with at most two decimals.'],
])('refuses %s beside its filter, and sends nothing', async (text, message) => {
  const { asked, address } = await renderList({ filters: { least: null } });
  const least = screen.getByLabelText('least');
  type(least, text);
  await waitFor(() => expect(least).toHaveAccessibleDescription(message));
  expect([asked().length, address()]).toEqual([1, '']);
  expect(button('Export')).toBeDisabled();
});

it('asks for nothing until a required filter is filled in', async () => {
  const { user, asked } = await renderList({ filters: { kind: { required: true } } });
  expect(screen.getByLabelText('kind')).toHaveAccessibleDescription('This is required.');
  expect(asked()).toEqual([]);
  await user.selectOptions(screen.getByLabelText('kind'), 'Atlas');
  await screen.findByText('Book 2');
});

it("puts the server's refusal beside its filter", async () => {
  const refuse = http.get('*/books', ({ request }) =>
    inputOf(request).to
      ? HttpResponse.json({ errors: { to: 'Too far ahead.' } }, { status: 422 })
      : undefined,
  );
  await renderList({ filters: range }, { query: 'to=2999-01-01', handlers: [refuse] });
  expect(screen.getAllByRole('textbox')[1]).toHaveAccessibleDescription('Too far ahead.');
});

it('neither shows nor sends a hidden filter', async () => {
  const filters = { kind: null, least: { hide: "form.kind != 'atlas'" } };
  const { user, asked } = await renderList({ filters }, { query: 'kind=atlas&least=5' });
  await user.selectOptions(screen.getByLabelText('kind'), 'Novel');
  await screen.findByText('Book 1');
  expect(screen.queryByLabelText('least')).toBeNull();
  expect(asked()).toEqual([
    { ...PAGE, kind: 'atlas', least: '5' },
    { ...PAGE, kind: 'novel' },
  ]);
});
