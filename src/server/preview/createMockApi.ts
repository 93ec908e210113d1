import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { getResponse, type HttpHandler } from 'msw';
import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { createMocks } from '../../../generators/mocks/createMocks.ts';
import { MockState } from '../../../generators/mocks/store/MockState.ts';
import { API_PREFIX, INERT } from './addresses.ts';
import { sendRefusal } from './sendRefusal.ts';

/** Answers calls from mocks of the present contract. Their records outlive each compilation. */
export function createMockApi(
  current: () => CompiledProject,
  log: (line: string) => void,
  state = new MockState(),
): RequestListener {
  const mocks = new WeakMap<CompiledProject, HttpHandler[]>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const compiled = current();
    const handlers = mocks.get(compiled) ?? createMocks(compiled, { baseUrl: API_PREFIX, state });
    mocks.set(compiled, handlers);
    const mocked = await getResponse(handlers, await toRequest(request));
    if (!mocked) return sendRefusal(response, 404, 'The contract has no such operation.');
    const content = Buffer.from(await mocked.arrayBuffer());
    const headers = {
      ...Object.fromEntries(mocked.headers),
      ...INERT,
      'cache-control': 'no-store',
    };
    response.writeHead(mocked.status, headers).end(content);
  }

  return (request, response) =>
    void answer(request, response).catch((error: unknown) => {
      log(`The mocks failed: ${error instanceof Error ? error.stack : String(error)}`);
      sendRefusal(response, 500, 'The mocks could not answer. The terminal says why.');
    });
}

async function toRequest(request: IncomingMessage): Promise<Request> {
  const { method = 'GET', url = '', headers } = request;
  const body = await buffer(request);
  return new Request(`http://${headers.host}${url}`, {
    method,
    headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
    body: body.length > 0 && method !== 'GET' && method !== 'HEAD' ? body : undefined,
  });
}
