import { screen, within } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import {
  button,
  headings,
  makeBooks,
  renderList,
} from '../../../../tests/support/list/renderList.tsx';

const render = () =>
  renderList(
    { columns: { name: null, kind: null, price: null, id: { optional: true } } },
    { books: makeBooks(1) },
  );
const line = (name: string) => within(screen.getByRole('group', { name }));

async function openSettings({ user }: Awaited<ReturnType<typeof render>>) {
  await user.click(button('Table settings'));
  await screen.findByRole('dialog');
}

afterEach(() => vi.restoreAllMocks());

it('shows, orders, sizes and pins columns for the session, until they are reset', async () => {
  const first = await render();
  const { user } = first;
  expect(headings()).toEqual(['name', 'kind', 'price']);
  await openSettings(first);
  await user.click(screen.getByLabelText('Small'));
  await user.click(line('kind').getByRole('checkbox'));
  await user.click(line('id').getByRole('checkbox'));
  await user.selectOptions(line('id').getByLabelText('Pin'), 'Pinned left');
  await user.type(line('name').getByLabelText('Width in pixels'), '240');
  line('name').getByLabelText('Move down').focus();
  await user.keyboard('{Enter}{Enter}');
  await user.click(button('Save'));
  await screen.findByText('Save succeeded.');
  first.unmount();

  const second = await render();
  expect(headings()).toEqual(['id', 'price', 'name']);
  expect(screen.getByRole('table')).toHaveAttribute('data-density', 'small');
  expect(button('name').closest('th')!.style.getPropertyValue('--rt-width')).toBe('240px');

  await openSettings(second);
  await second.user.click(button('Reset'));
  expect(headings()).toEqual(['name', 'kind', 'price']);
  expect(sessionStorage).toHaveLength(0);
});

it('changes nothing on Cancel, and keeps one column at least', async () => {
  const view = await render();
  await openSettings(view);
  await view.user.click(line('kind').getByRole('checkbox'));
  await view.user.click(line('price').getByRole('checkbox'));
  expect(line('name').getByRole('checkbox')).toBeDisabled();
  await view.user.click(button('Cancel'));
  expect(headings()).toEqual(['name', 'kind', 'price']);
});

it.each([
  ['setItem', 'Save', /^Save failed/],
  ['removeItem', 'Reset', /^Reset failed/],
] as const)('says so when the storage refuses %s', async (method, label, message) => {
  const view = await render();
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  await openSettings(view);
  await view.user.click(button(label));
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});
