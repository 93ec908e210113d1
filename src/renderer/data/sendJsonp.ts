import { randomKey } from './randomKey.ts';

/** Makes a GET by loading it as a script. The answer runs as code, so only trusted hosts get one. */
export function sendJsonp(request: Request): Promise<Response> {
  const callback = `rattan_${randomKey()}`;
  const url = new URL(request.url);
  url.searchParams.set('callback', callback);
  const script = document.createElement('script');

  return new Promise<Response>((resolve, reject) => {
    const fail = (): void => reject(new TypeError('The script gave no answer.'));
    Reflect.set(window, callback, (body: unknown) => resolve(Response.json(body ?? null)));
    request.signal.addEventListener('abort', fail);
    // A script that loads without calling back has not answered either.
    script.onload = script.onerror = () => {
      fail();
      Reflect.deleteProperty(window, callback);
    };
    script.src = url.href;
    document.head.append(script);
  }).finally(() => script.remove());
}
