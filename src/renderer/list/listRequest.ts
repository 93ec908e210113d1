import type { Operation, Parameter } from '../../contract/page/operation.ts';
import type { ListStyle, Paging, Sorting } from '../../contract/wire/profile.ts';
import type { Input } from '../data/encodeInput.ts';

export interface Sort {
  key: string;
  descending: boolean;
}

/** Where a page starts. */
export interface Position {
  /** From 1, whatever the API counts from. */
  page: number;
  /** The API's cursor, or the query of its `next` link. */
  cursor?: string;
  /** How many rows come before it, when it was reached from the page before. */
  skipped?: number;
}

/** Which rows to ask for. */
export interface Slice extends Position {
  pageSize: number;
  sort?: Sort;
}

const BARE_LIST: ListStyle = { paging: { by: 'none' }, rows: '' };

export function styleOf(operation: Operation): ListStyle {
  return operation.list ?? BARE_LIST;
}

export function skippedBy({ page, pageSize, skipped }: Slice): number {
  return skipped ?? (page - 1) * pageSize;
}

/** The call that asks for a slice of a list. */
export function listRequest(
  operation: Operation,
  input: Input,
  slice: Slice,
): { operation: Operation; input: Input } {
  const { paging, sorting } = styleOf(operation);
  const whole = { ...input, ...sortInput(sorting, slice.sort), ...pagingInput(paging, slice) };
  if (paging.by !== 'link' || slice.cursor === undefined) return { operation, input: whole };
  return withQuery(operation, whole, new URLSearchParams(slice.cursor));
}

export function sortInput(sorting: Sorting | undefined, sort: Sort | undefined): Input {
  if (!sorting || !sort) return {};
  const way = sort.descending ? sorting.descending : sorting.ascending;
  return sorting.direction === undefined
    ? { [sorting.key]: way.replace('{key}', () => sort.key) }
    : { [sorting.key]: sort.key, [sorting.direction]: way };
}

function pagingInput(paging: Paging, slice: Slice): Input {
  if (paging.by === 'none') return {};
  const size = paging.size === undefined ? {} : { [paging.size]: slice.pageSize };
  switch (paging.by) {
    case 'page':
      return { ...size, [paging.page]: slice.page - 1 + paging.first };
    case 'offset':
      return { ...size, [paging.offset]: skippedBy(slice) };
    case 'cursor':
      return slice.cursor === undefined ? size : { ...size, [paging.cursor]: slice.cursor };
    case 'link':
      return size;
  }
}

/**
 * A link is followed by sending its query to the same operation. Its host and path are not used,
 * so an answer can never lead the session's key elsewhere.
 */
function withQuery(
  operation: Operation,
  input: Input,
  query: URLSearchParams,
): { operation: Operation; input: Input } {
  const names = [...new Set(query.keys())];
  const isReplaced = (parameter: Parameter): boolean =>
    parameter.in === 'query' && names.includes(parameter.name);
  const inputName = (name: string): string =>
    operation.parameters.find((known) => known.in === 'query' && known.name === name)?.input ??
    name;

  const parameters = [
    ...operation.parameters.filter((parameter) => !isReplaced(parameter)),
    ...names.map((name): Parameter => ({ name, in: 'query', input: inputName(name) })),
  ];
  const linked = Object.fromEntries(names.map((name) => [inputName(name), query.getAll(name)]));
  return { operation: { ...operation, parameters }, input: { ...input, ...linked } };
}
