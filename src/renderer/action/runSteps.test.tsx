import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { renderPage, type Fixture } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /count:
      get:
        operationId: getCount
        responses: &count
          200:
            description: The count
            content: { application/json: { schema: { type: object, properties: { count: { type: integer } } } } }
      post: { operationId: add, responses: *count }
    /prices:
      get:
        operationId: getPrices
        responses: { 200: { description: Prices, content: { text/csv: {} } } }
`;

/** A counter with these buttons under it. Its server counts the calls to `add`. */
async function renderButtons(actions: object[], more: Partial<Fixture> = {}) {
  const server = { count: 0 };
  const handlers = [
    ...(more.handlers ?? []),
    http.get('*/count', () => HttpResponse.json(server)),
    http.post('*/count', () => HttpResponse.json({ count: (server.count += 1) })),
  ];
  const page = { title: 'title', body: [{ detail: { call: 'getCount', actions } }] };
  const view = await renderPage({ contract, page, ...more, handlers });
  const press = async (name: string) =>
    view.user.click(await screen.findByRole('button', { name }));
  return { ...view, server, press };
}
const counted = (count: number) =>
  waitFor(() => expect(screen.getByRole('definition')).toHaveTextContent(String(count)));

afterEach(() => void vi.restoreAllMocks());

describe('calls', () => {
  it('hands the answer to later steps, and loads the page again after a write', async () => {
    const then = [
      { notify: { text: 'added', values: { count: 'result.count' } } },
      { go: { to: '/other/:id', with: { id: 'result.count' } } },
    ];
    const { press, visited } = await renderButtons([{ label: 'add', call: 'add', then }], {
      texts: { added: 'Now {{count}}' },
    });
    await press('add');
    await screen.findByText('Now 1');
    await counted(1);
    expect(visited).toEqual(['/other/1']);
  });

  it('stops at a refusal, with no word of success', async () => {
    const handlers = [
      http.post('*/count', () => HttpResponse.json({ message: 'Full.' }, { status: 409 })),
    ];
    const { press, runtime } = await renderButtons(
      [{ label: 'add', call: 'add', notify: 'ui.done' }],
      { handlers },
    );
    await press('add');
    await screen.findByRole('alert');
    expect(runtime.toasts.get()).toEqual([{ tone: 'danger', message: 'Full.' }]);
  });

  it('calls once for presses that come while it is running', async () => {
    const { server } = await renderButtons([{ label: 'add', call: 'add' }]);
    fireEvent.click(screen.getByRole('button', { name: 'add' }));
    fireEvent.click(screen.getByRole('button', { name: 'add' }));
    await waitFor(() => expect(screen.getByRole('definition')).not.toHaveTextContent('0'));
    expect(server.count).toBe(1);
  });

  it('calls once for a double click, even if the answer comes between its clicks', async () => {
    const { server, press, runtime } = await renderButtons([{ label: 'add', call: 'add' }]);
    fireEvent.click(screen.getByRole('button', { name: 'add' }), { detail: 1 });
    await counted(1);
    fireEvent.click(screen.getByRole('button', { name: 'add' }), { detail: 2 });
    expect(runtime.api.activity.get().write).toBe(0);

    await press('add');
    await counted(2);
    expect(server.count).toBe(2);
  });

  it("saves a download under the server's name for it", async () => {
    const saved: string[] = [];
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:prices');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (
      this: HTMLAnchorElement,
    ) {
      saved.push(this.download);
    });
    const headers = {
      'Content-Disposition': `attachment; filename="a.csv"; filename*=UTF-8''%E4%BB%B7.csv`,
    };
    const handlers = [http.get('*/prices', () => HttpResponse.text('a,b', { headers }))];
    await (
      await renderButtons([{ label: 'save', download: 'getPrices' }], { handlers })
    ).press('save');
    await waitFor(() => expect(saved).toEqual(['价.csv']));
  });
});

describe('other steps', () => {
  it('refreshes', async () => {
    const { press, server } = await renderButtons([{ label: 'again', refresh: true }]);
    server.count = 5;
    await press('again');
    await counted(5);
  });

  it('copies, and says when the browser would not', async () => {
    const { press } = await renderButtons([{ label: 'copy', copy: "'n=' + data.count" }]);
    await press('copy');
    await screen.findByText('Copy succeeded.');
    expect(await navigator.clipboard.readText()).toBe('n=0');

    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Denied'));
    await press('copy');
    expect(await screen.findByRole('alert')).toHaveTextContent('did not allow copying');
  });

  it('starts and ends a session', async () => {
    const { press, runtime } = await renderButtons(
      [
        { label: 'in', signIn: { key: "'key'", id: 'data.count' } },
        { label: 'out', signOut: true },
      ],
      { settings: { profile: { session: {} } } },
    );
    await press('in');
    expect(runtime.session.get()).toEqual({ key: 'key', id: '0' });
    await press('out');
    expect(runtime.session.get()).toBeNull();
  });

  it('shows a broken expression, and goes no further', async () => {
    const { press, visited } = await renderButtons([
      { label: 'copy', copy: '1 / data.count', go: '/other' },
    ]);
    await press('copy');
    expect(await screen.findByRole('alert')).toHaveTextContent('division by zero');
    expect(visited).toEqual([]);
  });

  it('leaves out the buttons that are not for this viewer, now', async () => {
    const actions = [
      { label: 'staff', role: 'staff' },
      { label: 'clerk', role: 'clerk' },
      { label: 'hidden', hide: 'data.count == 0' },
      { label: 'disabled', disabled: 'data.count == 0' },
    ].map((action) => ({ ...action, back: true }));
    await renderButtons(actions, {
      settings: { roles: ['staff', 'clerk'] },
      viewer: { role: 'clerk' },
    });
    expect(screen.getAllByRole('button').map((button) => button.textContent)).toEqual([
      'clerk',
      'disabled',
    ]);
    expect(screen.getByRole('button', { name: 'disabled' })).toBeDisabled();
  });
});

describe.each(['dialog', 'drawer'])('a %s', (kind) => {
  const inside = [
    { label: 'finish', close: true },
    { label: 'leave', go: '/other' },
    { label: 'return', back: true },
    { label: 'ask', confirm: 'sure', call: 'add' },
  ];
  const body = [{ text: { value: "'Seen ' + data.count", actions: inside } }];
  const opener = {
    label: 'open',
    [kind]: { body },
    then: { go: { to: '/other/:id', with: { id: "'done'" } } },
  };

  it.each([
    ['finish', ['/other/done']],
    ['Close', []],
    ['leave', ['/other']],
    ['return', ['back']],
  ])('closes on "%s", and gives the focus back', async (name, want) => {
    const { press, visited } = await renderButtons([opener]);
    await press('open');
    await within(await screen.findByRole('dialog', { name: 'open' })).findByText('Seen 0');
    await press(name);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(visited).toEqual(want);
    expect(screen.getByRole('button', { name: 'open' })).toHaveFocus();
  });

  it('stays open when Escape closes a question above it', async () => {
    const { press, user, server } = await renderButtons([opener]);
    await press('open');
    await press('ask');
    await screen.findByRole('dialog', { name: 'Please confirm' });
    await user.keyboard('{Escape}');
    expect(screen.getByRole('dialog')).toHaveAccessibleName('open');
    await user.keyboard('{Escape}');
    expect([screen.queryByRole('dialog'), server.count]).toEqual([null, 0]);
  });
});

it('does not take the second click of a double click for a yes', async () => {
  const { press } = await renderButtons([{ label: 'add', confirm: 'sure', call: 'add' }]);
  await press('add');
  fireEvent.click(await screen.findByRole('button', { name: 'Confirm' }), { detail: 2 });
  expect(screen.getByRole('dialog')).toHaveTextContent('sure');
  await press('Confirm');
  await counted(1);
});
