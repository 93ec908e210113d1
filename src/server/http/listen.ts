import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6 } from 'node:net';
import { readOwn } from '../../contract/json.ts';
import { StartError } from '../StartError.ts';

/** How long calls in flight get to finish when the server stops. */
const GRACE = 10_000;
const SLOWEST_UPLOAD = 400_000;

/** What the operator chose the address with. */
const FLAGS = { host: '--host', port: '--port' };

export interface Listener {
  url: string;
  /** Starts answering, beginning with the requests that have been waiting. */
  answerWith: (handler: RequestListener) => void;
  close: () => Promise<void>;
}

/** Takes a port before there is anything to serve, so that a port in use stops a start at once. */
export async function listen(host: string, port: number, settings = FLAGS): Promise<Listener> {
  let answerWith: Listener['answerWith'] = () => undefined;
  const handler = new Promise<RequestListener>((resolve) => (answerWith = resolve));
  let isAnswering = false;
  void handler.then(() => (isAnswering = true));

  // Longer than the idle time of common proxies, so that they never reuse a closing connection.
  const server = createServer(
    { keepAliveTimeout: 72_000, requestTimeout: SLOWEST_UPLOAD },
    (request, response) => {
      // A connection that is never idle must end too, between two calls and not within one.
      if (!server.listening) response.setHeader('connection', 'close');
      void handler.then((answer) => answer(request, response));
    },
  );
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw new StartError(whyNot(cause, host, port, settings), { cause });
  });

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), isAnswering ? GRACE : 0);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
  }

  const name = isIPv6(host) ? `[${host}]` : host;
  return { url: `http://${name}:${Number(readOwn(server.address(), 'port'))}`, answerWith, close };
}

function whyNot(error: unknown, host: string, port: number, settings: typeof FLAGS): string {
  const code = String(readOwn(error, 'code'));
  return code === 'EADDRINUSE'
    ? `Port ${port} is already in use on ${host}. Stop what uses it, or choose another with ${settings.port}.`
    : `Cannot listen on ${host}, port ${port} (${code}). Check ${settings.host} and ${settings.port}.`;
}
