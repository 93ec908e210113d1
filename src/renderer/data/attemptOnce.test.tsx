import { HttpResponse } from 'msw';
import { afterEach, expect, it, vi } from 'vitest';
import { connect, operation, success } from '../../../tests/support/dom/connect.ts';
import { attemptOnce } from './attemptOnce.ts';
import { CallError } from './CallError.ts';

const pay = operation({ body: 'json', idempotencyHeader: 'Idempotency-Key', secrets: ['pin'] });
const input = { to: { bank: 'A', number: '1' }, amount: 10, pin: '135790' };

const answers = {
  success,
  replay: () => HttpResponse.json({ code: 1 }, { headers: { 'Idempotent-Replayed': 'true' } }),
  lost: () => HttpResponse.error(),
  hang: () => new Promise<Response>(() => {}),
  crash: () => new HttpResponse(null, { status: 500 }),
  garbled: () => HttpResponse.text('<html>'),
  refusal: () => HttpResponse.json({ code: 0 }, { status: 422 }),
  expiry: () => HttpResponse.json({ code: -200 }, { status: 401 }),
};
type Outcome = keyof typeof answers;

function payer() {
  let next: Outcome = 'success';
  const { api, session, requests, toasted } = connect(() => answers[next]());
  session.start({ key: 'first', id: 'mei' }, false);

  /** Sends once, and gives the key that the server saw. */
  async function send(outcome: Outcome, sent: Record<string, unknown> = input) {
    next = outcome;
    await api.call(pay, sent).catch(() => undefined);
    return requests.at(-1)?.headers.get('Idempotency-Key');
  }
  return { send, session, requests, toasted };
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it.each(['lost', 'crash', 'garbled', 'expiry'] as const)(
  'keeps the key while the outcome is unknown: %s',
  async (outcome) => {
    const { send } = payer();
    const key = await send(outcome);
    expect(key).toMatch(/^[0-9a-f]{32}$/);
    expect(await send('success')).toBe(key);
  },
);

it.each(['success', 'refusal'] as const)('takes a fresh key after a %s', async (outcome) => {
  const { send } = payer();
  expect(await send(outcome)).not.toBe(await send('success'));
});

it('keeps the key across a time-out, a new sign-in and a mistyped password', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { send, session, requests } = payer();
  const timingOut = send('hang');
  await vi.waitUntil(() => requests.length === 1, 30_000);
  await vi.advanceTimersByTimeAsync(60_000);
  const key = await timingOut;

  session.end();
  session.start({ key: 'second', id: 'mei' }, false);
  expect(await send('refusal', { ...input, pin: '000000' })).toBe(key);
  expect(await send('success')).toBe(key);
  expect(await send('success')).not.toBe(key);
});

it('keeps the key across a reload, without storing what was sent', async () => {
  const key = await payer().send('lost');
  expect(Object.values(sessionStorage)).toEqual([key]);
  expect(Object.keys(sessionStorage).join()).not.toMatch(/135790|amount/);
  expect(await payer().send('success')).toBe(key);
});

it('keeps the key for another tab, and for its own after the other has settled it', async () => {
  const key = await payer().send('lost');
  const firstTab = Object.entries(sessionStorage);
  sessionStorage.clear();
  expect(await payer().send('replay')).toBe(key);
  expect(await payer().send('success')).not.toBe(key);

  for (const [name, value] of firstTab) sessionStorage.setItem(name, String(value));
  expect(await payer().send('replay')).toBe(key);
});

it('knows the same request when it was filled in in another order', async () => {
  const { send } = payer();
  const again = { amount: 10, note: undefined, to: { number: '1', bank: 'A' } };
  expect(await send('lost')).toBe(await send('success', again));
});

it("does not lend the key to another request, or to someone else's", async () => {
  const { send, session } = payer();
  const key = await send('lost');
  expect(await send('lost', { ...input, amount: 20 })).not.toBe(key);
  session.start({ key: 'third', id: 'ravi' }, false);
  expect(await send('lost')).not.toBe(key);
});

it('keeps the key where the browser forbids storage', async () => {
  const { send } = payer();
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  expect(await send('lost')).toBe(await send('success'));
});

it('says so when the server had already acted, and only then', async () => {
  const { send, toasted } = payer();
  await send('success');
  expect(toasted()).toEqual([]);
  await send('replay');
  expect(toasted()).toEqual([expect.stringMatching(/^warning: .*already gone through/)]);
});

it('keeps the key of a lost attempt, though one that overlapped it was refused', async () => {
  const keys: string[] = [];
  const attempt = (kind: CallError['kind']) =>
    attemptOnce(pay, input, 'overlap', (key) => {
      keys.push(key);
      return Promise.reject(new CallError(kind, kind));
    }).catch(() => undefined);
  await Promise.all([attempt('refused'), attempt('unanswered')]);
  await attempt('refused');
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
});
