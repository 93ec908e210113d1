import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { http, HttpResponse } from 'msw';
import { StrictMode, useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { serveSite, SITE } from '../../../tests/support/dom/serveSite.ts';
import { mockServer } from '../../../tests/support/dom/mockServer.ts';
import { useUnsaved } from '../page/UnsavedContext.ts';
import { RattanPage, type RattanPageProps } from './RattanPage.tsx';
import { RattanProvider, type RattanProviderProps } from './RattanProvider.tsx';

afterEach(() => vi.restoreAllMocks());

async function draw(
  provider: Partial<RattanProviderProps> = {},
  page: Partial<RattanPageProps> = {},
) {
  const tree = (more = {}, morePage = {}) => (
    <StrictMode>
      <RattanProvider site={SITE} {...provider} {...more}>
        <RattanPage route="/pets" {...page} {...morePage} />
      </RattanProvider>
    </StrictMode>
  );
  const view = await act(async () => render(tree()));
  const redraw = (...changes: object[]) => act(async () => view.rerender(tree(...changes)));
  return { ...view, redraw };
}

const press = async (name: string | RegExp) =>
  userEvent.click(await screen.findByRole('button', { name }));

test('follows its own links and goes back, when the host does not', async () => {
  await serveSite();
  await draw();
  await press('Open');
  expect(await screen.findByRole('heading', { name: 'Pet 7' })).toBeVisible();
  await press('Back');
  expect(await screen.findByText('Mochi')).toBeVisible();
  expect(location.pathname + location.hash).toBe('/');
});

test('leaves going to the host, and follows its route', async () => {
  await serveSite();
  const onGo = vi.fn();
  const { redraw } = await draw({}, { onGo });
  await press('Open');
  expect(onGo.mock.calls).toEqual([['/pets/7']]);
  expect(screen.getByText('Mochi')).toBeVisible();

  await redraw({}, { route: '/pets/8' });
  expect(await screen.findByRole('heading', { name: 'Pet 8' })).toBeVisible();
  await redraw({}, { route: '/nowhere' });
  expect(await screen.findByRole('heading', { name: '404' })).toBeVisible();
});

test('starts from the route’s query, and offers each new one to the host', async () => {
  const { requests } = await serveSite();
  const onQueryChange = vi.fn();
  await draw({}, { route: '/pets?name=Mo', onQueryChange });
  await screen.findByText('Mochi');
  expect(requests.at(-1)?.url).toContain('name=Mo');

  await userEvent.type(await screen.findByLabelText('Name'), 'chi{Enter}');
  await waitFor(() => expect(onQueryChange).toHaveBeenLastCalledWith('/pets?name=Mochi'));
  await waitFor(() => expect(requests.at(-1)?.url).toContain('name=Mochi'));
});

test('asks for the newest token at every call, and stores none', async () => {
  const { requests } = await serveSite();
  const profile = { baseUrl: 'http://localhost:3000/v2', timeout: undefined };
  const { redraw } = await draw({ profile, getToken: async () => 'first' });
  await screen.findByText('Mochi');
  expect(requests.at(-1)?.url).toBe('http://localhost:3000/v2/pets');
  expect(requests.at(-1)?.headers.get('Authorization')).toBe('Bearer first');

  for (const [token, header] of [
    ['second', 'Bearer second'],
    [null, null],
  ]) {
    await redraw({ getToken: () => token });
    const before = requests.length;
    await press('Again');
    await waitFor(() => expect(requests.length).toBeGreaterThan(before));
    expect(requests.at(-1)?.headers.get('Authorization')).toBe(header);
  }
  expect(JSON.stringify([localStorage, sessionStorage])).not.toMatch(/first|second/);
});

test('sends nothing if there is no getting a token', async () => {
  const { requests } = await serveSite();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await draw({ getToken: () => Promise.reject(new Error('offline')) });
  expect(await screen.findAllByText('The operation failed.')).not.toEqual([]);
  expect(requests).toEqual([]);
});

test('tells the host that she is signed out, and works again once she is not', async () => {
  await serveSite();
  let token = 'old';
  mockServer.use(
    http.get('*/pets', ({ request }) =>
      request.headers.get('Authorization') === 'Bearer old'
        ? new HttpResponse(null, { status: 401 })
        : undefined,
    ),
  );
  const onSignedOut = vi.fn(() => void (token = 'new'));
  await draw({ getToken: () => token, onSignedOut });
  await press('Try again');
  expect(await screen.findByText('Mochi')).toBeVisible();
  expect(onSignedOut.mock.calls).toEqual([['expired']]);
});

test('changes language, theme and accent in place', async () => {
  await serveSite();
  const { redraw, container } = await draw({ language: 'fr' });
  await screen.findByRole('heading', { name: 'Pets' });
  const root = container.querySelector<HTMLElement>('.rattan')!;

  await redraw({ language: 'ja-JP', theme: 'dark', accent: '#7c3aed' });
  await screen.findByRole('heading', { name: 'ペット' });
  expect(root).toBeInTheDocument();
  expect([root.lang, root.dataset.theme]).toEqual(['ja', 'dark']);
  expect(root.style.getPropertyValue('--rt-accent')).toBe('#7c3aed');
});

test('shows what the viewer may see, as the host or else the profile’s user call says', async () => {
  await serveSite({
    profile: { session: { user: { call: 'getMe', name: 'user.role', role: 'user.role' } } },
  });
  const { redraw } = await draw({ getToken: () => 'token' });
  expect(await screen.findByText('For keepers')).toBeVisible();
  await redraw({ viewer: { role: 'visitor' } });
  await waitFor(() => expect(screen.queryByText('For keepers')).toBeNull());
  expect(screen.getByRole('heading', { name: 'Pets' })).toBeVisible();
});

test('names a listed block that is not registered, and draws the rest', async () => {
  await serveSite({ blocks: ['map'] }, [{ custom: { name: 'map' } }]);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await draw();
  expect(await screen.findByRole('alert')).toHaveTextContent('map');
  expect(await screen.findByText('Mochi')).toBeVisible();
  expect(logged).toHaveBeenCalledWith(
    'rattan.yaml lists "map" under blocks, but registry.blocks lacks it.',
  );
});

test('tells the host of unsaved changes, until the page goes', async () => {
  await serveSite({ blocks: ['draft'] }, [{ custom: { name: 'draft' } }]);
  function Draft() {
    const [text, setText] = useState('');
    useUnsaved(text !== '');
    return (
      <input aria-label="Note" value={text} onChange={({ target }) => setText(target.value)} />
    );
  }
  const onUnsavedChange = vi.fn();
  const { unmount } = await draw({ registry: { blocks: { draft: Draft } } }, { onUnsavedChange });
  await userEvent.type(await screen.findByLabelText('Note'), 'ab');
  expect(onUnsavedChange.mock.calls).toEqual([[true]]);
  unmount();
  expect(onUnsavedChange.mock.calls).toEqual([[true], [false]]);
  expect(document.querySelector('.rattan')).toBeNull();
});

test('offers to try again when the site does not arrive', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  mockServer.use(http.get('*/site.json', () => new HttpResponse(null, { status: 503 })));
  await draw();
  await screen.findByText('The application could not be loaded');
  await serveSite();
  await press('Try again');
  expect(await screen.findByText('Mochi')).toBeVisible();
});
