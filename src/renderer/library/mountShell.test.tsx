import { act, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveSite, SITE } from '../../../tests/support/dom/serveSite.ts';
import { mountShell, type ShellOptions } from './mountShell.ts';

function mount(options: Partial<ShellOptions> = {}) {
  history.replaceState(null, '', '/admin/pets');
  const element = document.body.appendChild(document.createElement('div'));
  const start = () => mountShell(element, { site: SITE, base: '/admin/', ...options });
  // As an effect does under StrictMode.
  start()();
  const unmount = start();
  onTestFinished(async () => {
    await act(async () => unmount());
    element.remove();
  });
  return { element, unmount };
}

test('gives the window back as it was', async () => {
  await serveSite();
  document.title = 'The host';
  const { element, unmount } = mount();
  await screen.findByText('Mochi');
  expect(element.children).toHaveLength(1);
  expect(document.title).toBe('Pets - Shop');
  expect(document.documentElement.attributes).toHaveLength(0);

  await act(async () => unmount());
  expect(element).toBeEmptyDOMElement();
  expect(document.title).toBe('The host');
});

test('with the host’s token it skips the login page, and leaves signing out to the host', async () => {
  const { requests } = await serveSite({
    profile: { session: {}, authentication: { in: 'header', name: 'X-Key' } },
  });
  const onSignedOut = vi.fn();
  mount({ getToken: () => 'secret', onSignedOut });
  await screen.findByText('Mochi');
  expect(requests.at(-1)?.headers.get('X-Key')).toBe('secret');

  await userEvent.click(screen.getByRole('button', { name: 'User menu' }));
  await userEvent.click(screen.getByRole('button', { name: 'Sign out' }));
  await waitFor(() => expect(onSignedOut.mock.calls).toEqual([['chosen']]));
  expect(location.pathname).toBe('/admin/pets');
});
