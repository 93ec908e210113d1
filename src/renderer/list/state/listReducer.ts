import type { Option } from '../../../contract/page/basics.ts';
import type { FilterValues } from '../filters/filterValues.ts';
import type { Sort } from '../listRequest.ts';

/** Which rows a list shows. All of it is kept in the URL. */
export interface ListState {
  page: number;
  pageSize: number;
  sort?: Sort;
  filters: FilterValues;
  /** How a report groups its rows. */
  period?: Option['value'];
}

export type ListEvent =
  | { type: 'page'; page: number }
  | { type: 'pageSize'; pageSize: number }
  /** With no sort, the list goes back to the order that it started in. */
  | { type: 'sort'; sort?: Sort }
  /** A click on a column's heading. */
  | { type: 'cycleSort'; key: string }
  | { type: 'filters'; filters: FilterValues }
  | { type: 'period'; period: Option['value'] };

/** Whatever changes which rows match, or their order, goes back to the first page. */
export function listReducer(state: ListState, event: ListEvent, start: ListState): ListState {
  switch (event.type) {
    case 'page':
      return { ...state, page: Math.max(1, event.page) };
    case 'pageSize':
      return { ...state, page: 1, pageSize: event.pageSize };
    case 'sort':
      return { ...state, page: 1, sort: event.sort ?? start.sort };
    case 'cycleSort':
      return { ...state, page: 1, sort: nextSort(state.sort, event.key, start.sort) };
    case 'filters':
      return { ...state, page: 1, filters: event.filters };
    case 'period':
      return { ...state, page: 1, period: event.period };
  }
}

/** Up, down, and back to the start. The column that the list starts with only turns over. */
function nextSort(sort: Sort | undefined, key: string, start: Sort | undefined): Sort | undefined {
  if (sort?.key !== key) return { key, descending: false };
  return !sort.descending || start?.key === key ? { key, descending: !sort.descending } : start;
}
