import { Blob } from 'node:buffer';
import { act, screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pageState } from '../../../tests/support/dom/drawPage.tsx';
import { renderPage, type Fixture } from '../../../tests/support/dom/renderPage.tsx';
import { FORMATS } from '../../contract/page/display.ts';

const anything = {
  200: { description: 'Anything', content: { 'application/json': { schema: {} } } },
};
const contract = {
  paths: {
    '/record': { get: { operationId: 'getRecord', responses: anything } },
    '/words': {
      get: {
        operationId: 'getWords',
        parameters: [{ name: 'name', in: 'query', schema: { type: 'string' } }],
        responses: anything,
      },
    },
  },
};

/** Draws a detail with one item for each `[value, display]`. */
async function show(pairs: [unknown, object][], { handlers = [], ...more }: Partial<Fixture> = {}) {
  const items = Object.fromEntries(
    pairs.map(([, display], index) => [`v${index}`, { label: 'thing', ...display }]),
  );
  const record = Object.fromEntries(pairs.map(([value], index) => [`v${index}`, value]));
  const page = { title: 'title', body: [{ detail: { call: 'getRecord', items } }] };
  return renderPage({
    contract,
    page,
    handlers: [http.get('*/record', () => HttpResponse.json(record)), ...handlers],
    ...more,
  });
}
const values = () => screen.getAllByRole('definition');
const texts = () => values().map((value) => value.textContent);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('values', () => {
  it('writes them in their format, and a dash for none', async () => {
    await show(
      [
        [0, { format: 'amount' }],
        [false, { format: 'boolean' }],
        ['2026-01-31T16:00:00Z', { format: 'dateTime' }],
        ['<b>bold</b>', {}],
        [[1, null], { format: 'json' }],
        [null, { format: 'amount', copy: true }],
        [[], { format: 'tag' }],
      ],
      { settings: { timeZone: 'Asia/Kuala_Lumpur' } },
    );
    expect(texts()).toEqual([
      '0.00',
      'No',
      '2026-02-01 00:00:00',
      '<b>bold</b>',
      '[\n  1,\n  null\n]',
      '—',
      '—',
    ]);
  });

  it('shows a value of the wrong type as text, in every format', async () => {
    const formats = FORMATS.filter((format) => format !== 'qr');
    await show(formats.map((format) => [{ odd: 1 }, { format }]));
    expect(pageState()).toBe('ready');
    expect(texts().map((text) => text?.replace(/\s/g, ''))).toEqual(formats.map(() => '{"odd":1}'));
  });

  it('takes its tone from an expression', async () => {
    await show([[-5, { format: 'amount', tone: "data.v0 < 0 ? 'danger' : 'success'" }]]);
    expect(screen.getByText('-5.00')).toHaveAttribute('data-tone', 'danger');
  });

  it('renews relative times every minute, with one timer for all', async () => {
    vi.useFakeTimers({
      toFake: ['Date', 'setInterval', 'clearInterval'],
      now: new Date('2026-03-01T00:00:00Z'),
    });
    const times = ['2026-02-28T23:59:30Z', '2026-02-28T23:01:00Z', '2026-01-01T00:00:00Z'];
    const { unmount } = await show(
      times.map((time) => [time, { format: 'relative' }]),
      { settings: { timeZone: 'UTC' } },
    );
    expect(texts()).toEqual(['just now', '59 minutes ago', '2026-01-01']);
    expect(screen.getByText('just now')).toHaveAttribute('title', '2026-02-28 23:59:30');

    act(() => void vi.advanceTimersByTime(60_000));
    expect(texts()).toEqual(['1 minute ago', '1 hour ago', '2026-01-01']);
    const running = vi.getTimerCount();
    unmount();
    expect(running - vi.getTimerCount()).toBe(1);
  });

  it('shows labels, and never the raw value while they load', async () => {
    let answer = () => {};
    const answered = new Promise<void>((resolve) => (answer = resolve));
    const options = [
      { value: 1, label: 'Open', tone: 'success', children: [{ value: 'x1', label: 'Inner' }] },
    ];
    const { requests } = await show(
      [
        [['1', 'x1'], { dictionary: 'state' }],
        [1, { dictionary: 'state', format: 'text' }],
      ],
      {
        dictionaries: { state: {} },
        settings: { profile: { dictionaryCall: 'getWords' } },
        handlers: [http.get('*/words', () => answered.then(() => HttpResponse.json({ options })))],
        wait: false,
      },
    );
    await screen.findAllByRole('definition');
    expect([texts(), pageState()]).toEqual([['', ''], 'loading']);

    answer();
    await waitFor(() => expect(texts()).toEqual(['OpenInner', 'Open']));
    expect(screen.getAllByText('Open').map((one) => one.dataset.tone)).toEqual([
      'success',
      undefined,
    ]);
    expect(requests.filter(({ url }) => url.pathname === '/words')).toHaveLength(1);
  });

  it('draws a QR code of the default size, and leaves text that is too long for one', async () => {
    await show([
      ['https://example.com', { format: 'qr' }],
      ['a', { format: 'qr', settings: { size: 200, logo: '/logo.png' } }],
      ['x'.repeat(3000), { format: 'qr' }],
    ]);
    const [plain, withLogo] = screen.getAllByRole('img', { name: 'thing, as a QR code' });
    expect(plain).toHaveAttribute('width', '100');
    // This address takes 25 modules a side, which share what the padding leaves.
    expect(plain?.querySelector('path')).toHaveAttribute('transform', 'translate(5 5) scale(3.6)');
    expect(withLogo?.querySelector('image')).toHaveAttribute('width', '30');
    expect(withLogo?.querySelector('image')).toHaveAttribute('x', '85');
    expect(texts()[2]).toHaveLength(3000);
  });
});

describe('links', () => {
  it('links only to the web, to mail and to phones', async () => {
    const addresses = [
      'https://example.com/a',
      'mei@example.com',
      'tel:+60123456789',
      'java\nscript:void 0',
      'data:text/html,x',
      'plain',
    ];
    await show(addresses.map((address) => [address, { format: 'link' }]));
    const links = screen.getAllByRole('link');
    expect(links.map((link) => link.getAttribute('href'))).toEqual([
      'https://example.com/a',
      'mailto:mei@example.com',
      'tel:+60123456789',
    ]);
    expect(links[0]).toHaveAttribute('rel', 'noopener noreferrer');
  });

  it('keeps HTML in Markdown as text, and its unsafe links as words', async () => {
    const source =
      '# Head\n\n**bold** <img src=x onerror=void(0)> [bad](javascript:void(0)) [far](//example.com) [near](/other) 1~2~3';
    const { user, visited } = await show([[source, { format: 'markdown' }]]);
    expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent('Head');
    expect(texts()[0]).toContain('bold <img src=x onerror=void(0)> bad far near 1~2~3');
    await user.click(screen.getByRole('link'));
    expect(visited).toEqual(['/other']);
  });

  it('makes a single go step a real link, and other steps a button', async () => {
    const { user, visited } = await show([
      ['a b', { open: { go: { to: '/other/:id', with: { id: 'data.v0' } } } }],
      ['ask', { open: { confirm: 'sure' } }],
    ]);
    expect(screen.getByRole('link')).toHaveAttribute('href', '/other/a%20b');
    await user.click(screen.getByRole('link'));
    expect(visited).toEqual(['/other/a%20b']);
    await user.click(screen.getByRole('button', { name: 'ask' }));
    expect(await screen.findByRole('dialog')).toHaveTextContent('sure');
  });

  it('copies the value, not its formatting', async () => {
    const { user } = await show([[1250.5, { format: 'amount', copy: true }]]);
    await user.click(screen.getByRole('button', { name: 'Copy: thing' }));
    expect(await navigator.clipboard.readText()).toBe('1250.5');
  });
});

describe('private files', () => {
  // Answers come from Node's fetch, whose Blob is not jsdom's.
  beforeEach(() => void vi.stubGlobal('Blob', Blob));

  const signedIn = {
    session: { key: 'secret' },
    settings: {
      profile: {
        privateFiles: '/private/',
        authentication: { in: 'header', name: 'Authorization' },
      },
    },
    handlers: [
      http.get('*/private/1', ({ request }) =>
        request.headers.get('Authorization') === 'secret'
          ? HttpResponse.text('bytes')
          : HttpResponse.error(),
      ),
      http.get('*/private/2', () => new HttpResponse(null, { status: 403 })),
    ],
  };

  it('fetches an image with the session, shows it larger, and lets go of it', async () => {
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:held');
    const revoke = vi.spyOn(URL, 'revokeObjectURL').mockReturnValue();
    const { unmount } = await show([['/private/1', { format: 'image' }]], signedIn);
    expect(screen.getByAltText('thing')).toHaveAttribute('src', 'blob:held');
    // The dialog's code is fetched on demand, which only an awaited `act` sees through.
    await act(async () => screen.getByAltText('thing').click());
    expect(await within(await screen.findByRole('dialog')).findByAltText('thing')).toHaveAttribute(
      'src',
      'blob:held',
    );
    unmount();
    expect(revoke).toHaveBeenCalledTimes(2);
  });

  it('says so in place when an image is refused', async () => {
    await show([['/private/2', { format: 'image' }]], signedIn);
    expect(screen.getByRole('img')).toHaveAccessibleName('thing (the image could not be loaded)');
  });

  it('saves a private file, and links only to a public one', async () => {
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:held');
    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    const { user } = await show(
      [[[{ url: '/private/1', name: 'card.pdf' }, '/public/price%20list.pdf'], { format: 'file' }]],
      signedIn,
    );
    expect(screen.getByRole('link')).toHaveAccessibleName('price list.pdf');
    await user.click(screen.getByRole('button', { name: 'card.pdf' }));
    await waitFor(() =>
      expect(click.mock.contexts).toMatchObject([{ href: 'blob:held', download: 'card.pdf' }]),
    );
  });
});
