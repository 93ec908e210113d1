import type { JsonObject } from '../../../src/contract/json.ts';
import type { Paging } from '../../../src/contract/wire/profile.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';

const USUAL_SIZE = 20;

/** Which rows a call asks for. */
export interface Window {
  offset: number;
  size: number;
  /** The number of the first page. */
  first: number;
  /** The address that asks for the rows from another offset on. */
  urlAt: (offset: number) => string;
}

export function windowOf(
  paging: Paging,
  operation: ContractOperation,
  input: JsonObject,
  url: URL,
): Window {
  if (paging.by === 'none') return { offset: 0, size: Infinity, first: 1, urlAt: () => url.href };
  const whole = (value: unknown, least: number): number | undefined =>
    /^\d{1,9}$/.test(String(value)) && Number(value) >= least ? Number(value) : undefined;
  const inputs = propertiesOf(operation.input);
  const sizeName = paging.size ?? '';
  const size = whole(input[sizeName], 1) ?? whole(inputs.get(sizeName)?.default, 1) ?? USUAL_SIZE;

  // A cursor is simply an offset, and a link holds a page if the operation takes one.
  const isByPage = paging.by === 'page' || (paging.by === 'link' && inputs.has('page'));
  const first = paging.by === 'page' ? paging.first : 1;
  const name = positionName(paging) ?? (isByPage ? 'page' : 'cursor');
  const asked = whole(input[name] ?? url.searchParams.get(name), isByPage ? first : 0);
  const offset = isByPage ? ((asked ?? first) - first) * size : (asked ?? 0);

  function urlAt(start: number): string {
    const next = new URL(url);
    next.searchParams.set(name, String(isByPage ? start / size + first : start));
    return next.href;
  }
  return { offset, size, first, urlAt };
}

function positionName(paging: Paging): string | undefined {
  if (paging.by === 'page') return paging.page;
  if (paging.by === 'offset') return paging.offset;
  return paging.by === 'cursor' ? paging.cursor : undefined;
}
