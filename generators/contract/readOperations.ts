import { isList, isRecord, mapValues, readOwn } from '../../src/contract/json.ts';
import type { Method } from '../../src/contract/page/operation.ts';
import type { Answer, ContractOperation, ReviewLine } from './Contract.ts';
import { EXTENSIONS } from './extensions.ts';
import { followReference } from './followReference.ts';
import { fromSwagger, type RawOperation } from './fromSwagger.ts';
import { isJsonType, readInput } from './readInput.ts';
import type { SchemaReader } from './SchemaReader.ts';

type Raw = Record<string, unknown>;

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** Reads every operation of an OpenAPI or Swagger document, in the document's order. */
export function readOperations(
  document: Raw,
  reader: SchemaReader,
): Map<string, ContractOperation> {
  const operations = new Map<string, ContractOperation>();
  for (const [path, value] of Object.entries(isRecord(document.paths) ? document.paths : {})) {
    const item = followReference(document, value) ?? {};
    for (const [key, raw] of Object.entries(item)) {
      const method = METHODS.find((known) => known.toLowerCase() === key);
      if (!method || !isRecord(raw)) continue;
      const named = textOf(raw.operationId);
      const id = named === undefined || operations.has(named) ? `${method} ${path}` : named;
      operations.set(id, readOperation(document, reader, { id, method, path }, item, raw));
    }
  }
  return operations;
}

function readOperation(
  document: Raw,
  reader: SchemaReader,
  route: { id: string; method: Method; path: string },
  item: Raw,
  own: Raw,
): ContractOperation {
  const joined: RawOperation = {
    ...own,
    parameters: parametersOf(document, [item.parameters, own.parameters]),
  };
  const raw = document.swagger === undefined ? joined : fromSwagger(document, joined);
  // No browser sends a body with a GET.
  const body = route.method === 'GET' ? undefined : raw.requestBody;
  const answers = mapValues(isRecord(raw.responses) ? raw.responses : {}, (response) =>
    readAnswer(followReference(document, response), reader),
  );
  const successStatus = Object.keys(answers).find((status) => status.startsWith('2')) ?? 'default';
  const success = answers[successStatus];
  const isFile =
    success?.schema?.format === 'binary' ||
    (success?.mediaType !== undefined &&
      !isJsonType(success.mediaType) &&
      !success.mediaType.startsWith('text/plain'));
  const isRead = (raw['x-effect'] ?? (route.method === 'GET' ? 'read' : 'write')) === 'read';

  return {
    ...route,
    ...readInput(document, reader, route.path, raw.parameters, body),
    ...(raw['x-jsonp'] === true && route.method === 'GET' && { method: 'JSONP' }),
    summary: textOf(raw.summary),
    description: textOf(raw.description),
    tags: isList(raw.tags) ? raw.tags.map(String) : [],
    deprecated: raw.deprecated === true,
    effect: isRead ? 'read' : 'write',
    isPublic: isList(raw.security) && raw.security.length === 0,
    permission: textOf(raw['x-permission']),
    feature: textOf(raw['x-feature']),
    terms: textOf(raw['x-terms']),
    review: reviewOf(raw['x-review']),
    isReceipt: raw['x-receipt'] === true || undefined,
    slow: raw['x-slow'] === true || undefined,
    answer: isFile ? 'file' : 'json',
    answers,
    successStatus,
  };
}

/** A malformed review is reported elsewhere. It has no lines, so it still shows every input. */
function reviewOf(value: unknown): ReviewLine[] | undefined {
  if (value === undefined) return undefined;
  return EXTENSIONS['x-review'].fits(value) ? (value as ReviewLine[]) : [];
}

/** An operation's own parameter replaces its path's of the same name and place. */
function parametersOf(document: Raw, lists: unknown[]): Raw[] {
  const all = lists
    .flatMap((list) => (isList(list) ? list : []))
    .map((parameter) => followReference(document, parameter))
    .filter((raw) => raw !== undefined);
  return [...new Map(all.map((raw) => [`${String(raw.in)} ${String(raw.name)}`, raw])).values()];
}

function readAnswer(response: Raw | undefined, reader: SchemaReader): Answer {
  const mediaTypes = Object.keys(isRecord(response?.content) ? response.content : {});
  const mediaType = mediaTypes.find(isJsonType) ?? mediaTypes[0];
  const raw = readOwn(readOwn(response?.content, mediaType ?? ''), 'schema');
  const headers = Object.keys(isRecord(response?.headers) ? response.headers : {});
  return {
    mediaType,
    schema: raw === undefined ? undefined : reader.complete(reader.read(raw)),
    headers: headers.map((name) => name.toLowerCase()),
  };
}
