import { isAbsent, isList, readPath } from '../../contract/json.ts';
import type { Operation } from '../../contract/page/operation.ts';
import type { ListStyle } from '../../contract/wire/profile.ts';
import { CallError } from '../data/CallError.ts';
import type { Api, CallOptions, Reply } from '../data/createApi.ts';
import type { Input } from '../data/encodeInput.ts';
import type { Runtime } from '../runtime/Runtime.ts';
import { findRows, findTotal } from './findInAnswer.ts';
import { listRequest, styleOf, type Position, type Slice } from './listRequest.ts';
import { nextPosition } from './nextPosition.ts';

export interface Rows {
  rows: unknown[];
  /** How many rows match in all, if the API says. */
  total?: number;
  summary?: unknown;
  /** Where the following page starts. There is none after the last. */
  next?: Position;
  /** The whole answer. */
  data: unknown;
}

/** A `Runtime` is one. */
export interface RowSource {
  api: Pick<Api, 'call'>;
  translator: Runtime['translator'];
}

/**
 * Loads one page of a list, however its API pages and sorts. Start at `{page: 1}`, and go on with
 * each answer's `next`. An operation that does not page gives all its rows at once.
 */
export async function loadRows(
  { api, translator }: RowSource,
  operation: Operation,
  input: Input,
  slice: Slice,
  options?: CallOptions,
): Promise<Rows> {
  const style = styleOf(operation);
  const request = listRequest(operation, input, slice);
  const reply = await api.call(request.operation, request.input, options);
  const { data } = reply;

  const stated = totalOf(style, reply);
  const found = findRows(data, style.rows);
  // Many servers write an empty list as null, or leave it out beside a total of zero.
  const rows = found === null || (found === undefined && stated === 0) ? [] : found;
  if (!isList(rows)) throw new CallError('malformed', translator.t('call.malformed'));

  const total = style.paging.by === 'none' ? rows.length : stated;
  return {
    rows,
    total,
    summary: style.summary === undefined ? undefined : readPath(data, style.summary),
    next: nextPosition(style.paging, slice, reply, { count: rows.length, total }),
    data,
  };
}

function totalOf({ total, totalHeader }: ListStyle, { data, headers }: Reply): number | undefined {
  const inBody = total === undefined ? undefined : findTotal(data, total);
  const said = isAbsent(inBody) && totalHeader !== undefined ? headers.get(totalHeader) : inBody;
  if (typeof said === 'number') return Number.isSafeInteger(said) && said >= 0 ? said : undefined;
  // A Content-Range header has it after a slash: `items 0-19/134`.
  const digits = typeof said === 'string' ? /(?:^|\/)\s*(\d{1,15})$/.exec(said)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}
