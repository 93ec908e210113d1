import { DEFAULT_PAGE_SIZE, type PageInput } from './readPage.ts';

/** One page of rows that are in memory. Their own order stands without `prop`, and breaks ties. */
export function pageOf<Key extends string, Row extends Record<Key, string | number>>(
  rows: readonly Row[],
  { page = 1, pageSize = DEFAULT_PAGE_SIZE, prop, order }: PageInput<Key>,
): { rows: Row[]; total: number } {
  const sorted = [...rows];
  if (prop !== undefined) {
    sorted.sort((a, b) => Number(a[prop] > b[prop]) - Number(a[prop] < b[prop]));
    if (order !== 'ascending') sorted.reverse();
  }
  return { rows: sorted.slice((page - 1) * pageSize, page * pageSize), total: rows.length };
}
