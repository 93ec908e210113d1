import { HttpResponse } from 'msw';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readProfile } from '../../../generators/compile/readProfile.ts';
import {
  connect,
  operation,
  platformProfile,
  success,
} from '../../../tests/support/dom/connect.ts';

const NOW = 1_800_000_000_000;
const queryOf = (request?: Request) => Object.fromEntries(new URL(request!.url).searchParams);
const app = 'appKey=rattan-web&appSecret=rattan-web-public&platform=pc';
const stamp = {
  timestamp: String(NOW),
  platform: 'pc',
  currentLoginId: '7',
  appType: 'h5App',
  appKey: 'rattan-web',
  sessionKey: 'k+y',
  sign: btoa(`${app}&sessionKey=k+y&timestamp=${NOW}`),
};

function signedIn(...given: Parameters<typeof connect>) {
  const connection = connect(...given);
  connection.session.start({ key: 'k+y', id: '7' }, false);
  return connection;
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: NOW }));
afterEach(() => void vi.useRealTimers());

describe("under the platform's profile", () => {
  it.each(['POST', 'PUT', 'PATCH', 'DELETE'] as const)(
    'a %s carries the session, and is signed in URL and body',
    async (method) => {
      const { api, requests } = signedIn(success);
      await api.call(operation({ method, body: 'json' }), { name: '藤' });

      const [request] = requests;
      expect(request?.method).toBe(method);
      expect(request?.headers.get('Authorization')).toBe('Bearer k+y');
      expect(request?.headers.get('Accept-Language')).toBe('en');
      expect(queryOf(request)).toEqual(stamp);
      expect(await request?.json()).toEqual({ ...stamp, timestamp: NOW, name: '藤' });
    },
  );

  it('a POST with no body of its own is signed in its body too', async () => {
    const { api, requests } = signedIn(success);
    await api.call(operation(), {});
    expect(await requests[0]?.json()).toEqual({ ...stamp, timestamp: NOW });
  });

  it('a GET is signed in its URL, and gets a parameter that defeats caches', async () => {
    const { api, requests } = signedIn(success);
    await api.call(operation({ method: 'GET' }), {});
    expect(requests[0]?.headers.get('Authorization')).toBe('Bearer k+y');
    expect(queryOf(requests[0])).toEqual({ ...stamp, _: String(NOW) });
  });

  it("a visitor's call names no session", async () => {
    const { api, requests } = connect(success);
    await api.call(operation(), {});
    expect(requests[0]?.headers.has('Authorization')).toBe(false);
    expect(queryOf(requests[0])).toEqual({
      ...stamp,
      currentLoginId: undefined,
      sessionKey: undefined,
      sign: btoa(`${app}&timestamp=${NOW}`),
    });
  });
});

describe('under a plain profile', () => {
  const plain = () => HttpResponse.json({ ok: true });
  const byId = operation({
    method: 'DELETE',
    path: '/pets/{id}/tags',
    parameters: [{ name: 'id', in: 'path' }],
  });

  it('nothing is added, and the answer is the data', async () => {
    const { api, requests } = signedIn(plain, { profile: readProfile({ baseUrl: '/v2' }) });
    expect((await api.call(byId, { id: 'a/b?c' })).data).toEqual({ ok: true });
    expect(requests[0]?.url).toBe('http://localhost:3000/v2/pets/a%2Fb%3Fc/tags');
    expect(requests[0]?.headers.has('Authorization')).toBe(false);
    expect(await requests[0]?.text()).toBe('');
  });

  it('a key can travel in the query', async () => {
    const profile = readProfile({ authentication: { in: 'query', name: 'token' } });
    const { api, requests } = signedIn(plain, { profile });
    await api.call(operation(), {});
    expect(queryOf(requests[0])).toEqual({ token: 'k+y' });
  });

  it.each(['..', '.', '', null])(
    'a path parameter of %j does not reach another resource',
    async (id) => {
      const { api, requests } = connect(plain, { profile: readProfile() });
      await expect(api.call(byId, { id })).rejects.toThrow('does not exist');
      expect(requests).toEqual([]);
    },
  );
});

describe('JSONP', () => {
  const jsonp = operation({ method: 'JSONP', effect: 'read' });
  const profile = { ...platformProfile, baseUrl: 'http://localhost:4601' };
  const trusting = { profile, trustedOrigins: ['http://localhost:4601'] };
  const script = () => vi.waitUntil(() => document.querySelector('script'), 30_000);

  it('loads a signed script from a trusted host, and tidies up after it', async () => {
    const calling = signedIn(success, trusting).api.call(jsonp, {});
    const element = await script();
    const { origin, searchParams } = new URL(element.src);
    const callback = searchParams.get('callback')!;
    expect([origin, searchParams.get('sign')]).toEqual([profile.baseUrl, stamp.sign]);

    Reflect.get(window, callback)({ code: 1, data: [1] });
    element.dispatchEvent(new Event('load'));
    expect((await calling).data).toEqual([1]);
    expect([element.isConnected, callback in window]).toEqual([false, false]);
  });

  it.each(['error', 'load'])(
    'counts a script that ends in "%s" without calling back as no answer',
    async (event) => {
      const calling = connect(success, trusting).api.call(jsonp, {});
      (await script()).dispatchEvent(new Event(event));
      await expect(calling).rejects.toMatchObject({ kind: 'unanswered' });
    },
  );

  it('is refused for a host that is not listed', async () => {
    const { api } = connect(success, { profile, trustedOrigins: ['http://localhost:4602'] });
    await expect(api.call(jsonp, {})).rejects.toThrow(
      'http://localhost:4601 is not among the trusted hosts.',
    );
    expect(document.querySelector('script')).toBeNull();
  });
});
