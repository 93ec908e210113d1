import { HttpResponse } from 'msw';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readProfile } from '../../../generators/compile/readProfile.ts';
import { connect, operation, success } from '../../../tests/support/dom/connect.ts';

const answering = (status: number, body?: object) => () =>
  body ? HttpResponse.json(body, { status }) : new HttpResponse('<h1>Oops</h1>', { status });
const never = () => new Promise<Response>(() => {});
const said = { code: 0, message: 'Not today.' };

afterEach(() => void vi.useRealTimers());

describe('answers', () => {
  it('gives the data of code 1, with a large ID whole', async () => {
    const { api, toasted } = connect(() =>
      HttpResponse.text('{"code":1,"data":{"id":9007199254740993}}'),
    );
    expect((await api.call(operation(), {})).data).toEqual({ id: 9007199254740993n });
    expect(toasted()).toEqual([]);
  });

  it('takes code 200 for a success from a read, such as a list, but not from a write', async () => {
    const { api } = connect(answering(200, { code: 200, data: [] }));
    const list = operation({ effect: 'read' });
    expect((await api.call(list, {})).data).toEqual([]);
    await expect(api.call(operation(), {})).rejects.toMatchObject({ kind: 'refused' });
  });

  it.each([
    [200, said, 'refused', 'Not today.'],
    [200, { code: 7 }, 'refused', 'The operation failed.'],
    [200, undefined, 'malformed', "Data format error: the server's answer could not be read."],
    [401, said, 'refused', 'Not today.'],
    [403, said, 'refused', 'Not today.'],
    [403, undefined, 'refused', 'Access denied.'],
    [404, said, 'refused', 'Request error: the requested record does not exist on the server.'],
    [422, said, 'refused', 'Not today.'],
    [500, said, 'failed', 'Server connection failed: Not today.'],
    [500, undefined, 'failed', 'Server connection failed: server error.'],
    [502, undefined, 'failed', 'Unknown error, status 502 Bad Gateway.'],
  ])('shows HTTP %s with %j as an error', async (status, body, kind, message) => {
    const { api, toasted } = connect(answering(status, body));
    await expect(api.call(operation(), {})).rejects.toMatchObject({ kind, message, status });
    expect(toasted()).toEqual([`danger: ${message}`]);
  });

  it("hands a quiet caller the refusal's key and fields, with no toast", async () => {
    const { api, toasted } = connect(
      answering(422, { ...said, error: 'invalid', fields: { a: 'No.' } }),
    );
    await expect(api.call(operation(), {}, { quiet: true })).rejects.toMatchObject({
      key: 'invalid',
      fields: { a: 'No.' },
    });
    expect(toasted()).toEqual([]);
  });

  it('finds the words of a refusal that has no envelope', async () => {
    const body = { detail: 'Check the name.', errors: { name: ['Too short.'] } };
    const { api } = connect(answering(400, body), { profile: readProfile() });
    await expect(api.call(operation(), {})).rejects.toMatchObject({
      message: 'Check the name.',
      fields: { name: 'Too short.' },
    });
  });

  it('does not take a refusal for the file that was asked for', async () => {
    const { api } = connect(answering(200, said));
    await expect(api.call(operation({ answer: 'file' }), {})).rejects.toThrow('Not today.');
  });
});

describe('the end of a session', () => {
  it.each([
    [401, -100],
    [401, -200],
    [200, -200],
  ])('HTTP %s with code %s marks it expired, with no toast', async (status, code) => {
    const { api, session, toasted } = connect(answering(status, { code }));
    session.start({ key: 'old' }, false);
    await expect(api.call(operation(), {})).rejects.toMatchObject({ kind: 'signedOut' });
    expect([session.expired.get(), toasted()]).toEqual([true, []]);
  });

  it('a late answer to an earlier session leaves the new one alone', async () => {
    const { api, session } = connect(answering(401, { code: -200 }));
    session.start({ key: 'old' }, false);
    const calling = api.call(operation(), {});
    session.start({ key: 'new' }, false);
    await expect(calling).rejects.toMatchObject({ kind: 'signedOut' });
    expect(session.expired.get()).toBe(false);
  });

  it('a visitor is asked to sign in', async () => {
    const { api, session, toasted } = connect(answering(401, { code: -100 }));
    await expect(api.call(operation(), {})).rejects.toThrow();
    expect([session.expired.get(), toasted()]).toEqual([false, ['danger: Please sign in first.']]);
  });
});

describe('no answer', () => {
  it('says that the server did not respond', async () => {
    const { api, toasted } = connect(() => HttpResponse.error());
    await expect(api.call(operation(), {})).rejects.toMatchObject({ kind: 'unanswered' });
    expect(toasted()).toEqual([expect.stringContaining('The server did not respond.')]);
  });

  it.each([
    [60_000, false],
    [400_000, true],
  ])('gives up after %s ms, and counts as under way until then', async (limit, slow) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { api } = connect(never);
    const outcome = api.call(operation({ slow }), {}).catch((error) => error.kind);

    await vi.advanceTimersByTimeAsync(limit - 1);
    expect(api.activity.get()).toEqual({ read: 0, write: 1 });
    await vi.advanceTimersByTimeAsync(1);
    expect(await outcome).toBe('unanswered');
    expect(api.activity.get()).toEqual({ read: 0, write: 0 });
  });

  it('is silent when the caller gave up', async () => {
    const { api, toasted } = connect(never);
    const stop = new AbortController();
    const calling = api.call(operation(), {}, { signal: stop.signal });
    stop.abort('left the page');
    await expect(calling).rejects.toBe('left the page');
    expect(toasted()).toEqual([]);
  });
});

it('sends a call that reports its progress like any other', async () => {
  const { api, session, requests } = connect(() => success('kept'));
  session.start({ key: 'key' }, false);
  const onProgress = vi.fn();
  const reply = await api.call(operation({ body: 'json' }), { a: 1 }, { onProgress });
  expect(reply.data).toBe('kept');
  expect(requests[0]?.headers.get('Authorization')).toBe('Bearer key');
  expect(onProgress).toHaveBeenLastCalledWith(1);
});
