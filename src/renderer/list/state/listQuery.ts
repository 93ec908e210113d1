import { readOwn } from '../../../contract/json.ts';
import type { Option } from '../../../contract/page/basics.ts';
import type { Schema } from '../../../contract/schema.ts';
import { readFilterText, writeFilterText } from '../filters/filterText.ts';
import { storedFilters, withoutEmpty } from '../filters/filterValues.ts';
import type { Sort } from '../listRequest.ts';
import type { ListState } from './listReducer.ts';
import type { QueryKeys } from './queryKeys.ts';

/** What a list's state can be. Anything else in the URL is ignored. */
export interface StateShape {
  keys: QueryKeys;
  start: ListState;
  filters: Schema;
  pageSizes: readonly number[];
  canSortBy: (key: string) => boolean;
  periods: readonly Option['value'][];
}

export function writeSort(sort: Sort | undefined): string {
  return sort ? `${sort.descending ? '-' : ''}${sort.key}` : '';
}

export function readSort(text: string): Sort | undefined {
  const key = text.replace(/^-/, '');
  return key === '' ? undefined : { key, descending: key !== text };
}

export function readListQuery(query: URLSearchParams, shape: StateShape): ListState {
  const { keys, start } = shape;
  const page = query.get(keys.page) ?? '';
  const sort = readSort(query.get(keys.sort) ?? '');
  const among = <Value>(offered: readonly Value[], key: string): Value | undefined =>
    offered.find((value) => String(value) === query.get(key));

  const filters = storedFilters(shape.filters).map(([name, schema]): [string, unknown] => {
    const text = query.get(keys.filter(name));
    if (text === '') return [name, undefined];
    const value = text === null ? undefined : readFilterText(text, schema);
    return [name, value ?? readOwn(start.filters, name)];
  });
  return {
    page: /^[1-9]\d{0,6}$/.test(page) ? Number(page) : 1,
    pageSize: among(shape.pageSizes, keys.size) ?? start.pageSize,
    sort: sort && shape.canSortBy(sort.key) ? sort : start.sort,
    filters: withoutEmpty(Object.fromEntries(filters)),
    period: among(shape.periods, keys.period) ?? start.period,
  };
}

/**
 * The changes to the URL that lead from one state to another. What is as it started is left out,
 * so a filter that was cleared of a starting value is there with no text.
 */
export function listQueryChanges(
  from: ListState,
  to: ListState,
  shape: StateShape,
): Record<string, string | undefined> {
  const before = textsOf(from, shape);
  const atStart = textsOf(shape.start, shape);
  const changes = [...textsOf(to, shape)]
    .filter(([key, text]) => text !== before.get(key))
    .map(([key, text]) => [key, text === atStart.get(key) ? undefined : text] as const);
  return Object.fromEntries(changes);
}

function textsOf(state: ListState, { keys, filters }: StateShape): Map<string, string> {
  return new Map([
    ...storedFilters(filters).map(
      ([name, schema]) =>
        [keys.filter(name), writeFilterText(readOwn(state.filters, name), schema)] as const,
    ),
    [keys.period, String(state.period)],
    [keys.sort, writeSort(state.sort)],
    [keys.size, String(state.pageSize)],
    [keys.page, String(state.page)],
  ]);
}
