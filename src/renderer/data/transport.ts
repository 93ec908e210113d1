import createClient from 'openapi-fetch';
import type { Operation } from '../../contract/page/operation.ts';
import { parseJson } from '../../contract/wire/losslessJson.ts';
import type { Encoded } from './encodeInput.ts';

export interface Received {
  status: number;
  statusText: string;
  headers: Headers;
  /** Parsed JSON, a `Blob` for a download, text that is not JSON, or null for no content. */
  body: unknown;
}

export interface Sending extends Encoded {
  baseUrl: string;
  operation: Operation;
  signal: AbortSignal;
  /** Hears how much of the body has gone, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** The renderer learns its operations at run time, so to the type checker any call is allowed. */
interface AnyCall {
  parameters: { path?: Record<string, string> };
  requestBody?: { content: { '*/*': unknown } };
  responses: Record<200 | 'default', { content: { '*/*': unknown } }>;
}
type Verb = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Sends one request. It throws only when no answer comes. */
export async function transport(sending: Sending): Promise<Received> {
  const { baseUrl, operation, path, query, headers, body, signal, onProgress } = sending;
  const client = createClient<Record<string, Record<Verb, AnyCall>>>({ baseUrl });

  // The client would parse a refusal itself, and round its large numbers on the way.
  let received: Received | undefined;
  async function send(request: Request): Promise<Response> {
    received = await receive(await deliver(request), operation);
    return new Response(null, { status: 204 });
  }
  async function deliver(request: Request): Promise<Response> {
    if (operation.method === 'JSONP') return (await import('./sendJsonp.ts')).sendJsonp(request);
    if (!onProgress) return globalThis.fetch(request);
    return (await import('./sendWithProgress.ts')).sendWithProgress(request, onProgress);
  }

  const verb = operation.method === 'JSONP' ? 'get' : (operation.method.toLowerCase() as Verb);
  await client.request(verb, operation.path, {
    params: { path },
    querySerializer: () => query.toString(),
    body,
    bodySerializer: (encoded) => encoded,
    headers,
    signal,
    fetch: send,
  });
  if (!received) throw new Error('The request was never sent.');
  return received;
}

async function receive(response: Response, operation: Operation): Promise<Received> {
  const { status, statusText, headers } = response;
  const isJson = /[/+]json\b/.test(headers.get('Content-Type') ?? '');
  const isFile = operation.answer === 'file' && (!isJson || headers.has('Content-Disposition'));
  if (response.ok && isFile) return { status, statusText, headers, body: await response.blob() };

  const text = await response.text();
  try {
    return { status, statusText, headers, body: text === '' ? null : parseJson(text) };
  } catch {
    return { status, statusText, headers, body: text };
  }
}
