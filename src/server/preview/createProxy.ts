import http, { type RequestListener } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { readOwn } from '../../contract/json.ts';
import { API_PREFIX } from './addresses.ts';
import { headersFromApi, headersToApi } from './proxyHeaders.ts';
import { sendRefusal } from './sendRefusal.ts';

/** A step up, however it is spelt, and also where only a server that decodes twice would see one. */
const STEP_UP = /(^|\/|\\|%2f|%5c)(\.|%2e|%252e){2}($|\/|\\|;|%2f|%5c)/i;

/**
 * Passes calls on to one API, streaming both ways. A request chooses only the path below the
 * API's own: never the host, as no URL is made of it, and redirects are left to the browser.
 */
export function createProxy(api: URL, log: (line: string) => void): RequestListener {
  const base = api.pathname.replace(/\/$/, '');
  const transport = api.protocol === 'https:' ? https : http;

  return (request, response) => {
    const rest = (request.url ?? '').slice(API_PREFIX.length);
    const [path = ''] = rest.split('?');
    if (STEP_UP.test(path) || /^\/[/\\]/.test(path)) {
      return sendRefusal(response, 400, 'This path leads out of the API.');
    }
    const options = {
      method: request.method,
      path: base + rest,
      headers: headersToApi(request.headers, api),
    };
    const outgoing = transport.request(api.origin, options, (answer) => {
      const headers = headersFromApi(answer.headers, api, `${api.origin}${base}${rest}`);
      response.writeHead(answer.statusCode ?? 502, headers);
      pipeline(answer, response, () => undefined);
    });
    outgoing.on('error', (error) => {
      if (response.destroyed) return;
      const code = readOwn(error, 'code');
      const message = `The API at ${api.origin} did not answer (${typeof code === 'string' ? code : error.message}).`;
      log(message);
      request.resume();
      sendRefusal(response, 502, message);
    });
    response.on('close', () => response.writableFinished || outgoing.destroy());
    request.pipe(outgoing);
  };
}
