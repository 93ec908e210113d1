import { readPath, splitPath, type Json } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { stringifyJson } from '../../../src/contract/wire/losslessJson.ts';
import type { Envelope } from '../../../src/contract/wire/profile.ts';
import { shapeAt } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import { sampleOf } from '../sampleOf.ts';
import { textOf } from '../store/Store.ts';
import { fits } from '../values/fits.ts';
import { withValueAt, type Outcome } from './Outcome.ts';
import { sampleFile } from './sampleFile.ts';

/** An outcome with the status, media type and envelope that the contract and the profile give it. */
export function respond(
  operation: ContractOperation,
  outcome: Outcome,
  envelope: Envelope | undefined,
  url: URL,
): Response {
  const { schema, mediaType: declared } = operation.answers[operation.successStatus] ?? {};
  const status = /^2\d\d$/.test(operation.successStatus) ? Number(operation.successStatus) : 200;
  const { headers } = outcome;
  const answer = (
    content: string | Uint8Array<ArrayBuffer>,
    mediaType: string,
    more = {},
  ): Response =>
    new Response(content, { status, headers: { ...headers, 'content-type': mediaType, ...more } });

  // Many contracts say nothing of what a read gives, though it surely gives something.
  const isSilent =
    declared === undefined && operation.effect === 'write' && !envelope && !outcome.isList;
  if (status === 204 || status === 205 || isSilent) return new Response(null, { status, headers });
  if (operation.answer === 'file') {
    const { content, mediaType, name } = sampleFile(declared);
    return answer(content, mediaType, { 'content-disposition': `attachment; filename="${name}"` });
  }

  const body = envelope ? wrap(outcome, envelope, schema ?? {}) : outcome.data;
  if (operation.method === 'JSONP') {
    const callback = url.searchParams.get('callback')?.replace(/[^\w$]/g, '') ?? 'callback';
    return answer(`${callback}(${stringifyJson(body)});`, 'text/javascript');
  }
  if (declared?.startsWith('text/')) {
    return answer(typeof body === 'object' ? stringifyJson(body) : textOf(body), declared);
  }
  return answer(
    stringifyJson(body),
    declared && !declared.includes('*') ? declared : 'application/json',
  );
}

function wrap({ data, isList }: Outcome, envelope: Envelope, schema: Schema): Json {
  let body = withValueAt(sampleOf(schema), splitPath(envelope.data), data);
  const put = (path: string | undefined, choices: Json[]): void => {
    if (path === undefined) return;
    const shape = shapeAt(schema, path) ?? {};
    const value = choices.find((choice) => fits(choice, shape)) ?? choices[0];
    if (value !== undefined) body = withValueAt(body, splitPath(path), value);
  };
  put(envelope.code, [...envelope.success, ...(isList ? envelope.listSuccess : [])]);
  if (typeof readPath(body, envelope.message ?? '') === 'string') put(envelope.message, ['OK']);
  return body;
}

/** A refusal, with its words where the profile looks for them. */
export function refuse(status: number, message: string, envelope: Envelope | undefined): Response {
  const body = withValueAt({}, splitPath(envelope?.message ?? 'message'), message);
  return Response.json(body, { status });
}
