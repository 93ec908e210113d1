import { isList, isRecord, type Path } from '../../contract/json.ts';
import { Refusal } from '../errors/Refusal.ts';

export const BODY_LIMIT_MB = 1;
const DEEPEST = 64;
/** Validation notes every fault, and a megabyte of `{},` has enough of them to use up the heap. */
const MOST_VALUES = 20_000;

/** PostgreSQL stores no NUL, and half of a surrogate pair is no character at all. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Reads a JSON body. An empty one is an empty object. */
export function parseBody(bytes: Uint8Array): Record<string, unknown> {
  if (bytes.length === 0) return {};
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw Refusal.of('errors.malformedBody');
  }
  if (!isRecord(body)) throw Refusal.of('errors.bodyNotObject');
  return body;
}

/** Refuses an input that later code could not safely walk, copy or store. */
export function refuseUnsafe(input: unknown): void {
  let values = 0;

  function check(value: unknown, path: Path): void {
    if (typeof value === 'string' && UNSTORABLE.test(value)) {
      throw Refusal.of('errors.unstorableText', {}, path.join('.'));
    }
    if (!isRecord(value) && !isList(value)) return;
    if (path.length === DEEPEST) throw Refusal.of('errors.bodyTooDeep', { limit: DEEPEST });
    values += (isList(value) ? value : Object.keys(value)).length;
    if (values > MOST_VALUES) throw Refusal.of('errors.tooManyValues', { limit: MOST_VALUES });

    for (const [key, child] of Object.entries(value)) {
      if (key === '__proto__') throw Refusal.of('errors.forbiddenKey');
      check(key, path);
      check(child, [...path, key]);
    }
  }
  check(input, []);
}
