import { isRecord } from '../../../contract/json.ts';
import type { ChartShape, ListBlock } from '../../../contract/page/block.ts';
import type { ListStyle } from '../../../contract/wire/profile.ts';
import { useNavigation } from '../../page/Navigation.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { useRuntime } from '../../runtime/Runtime.ts';
import { startingFilters } from '../filters/startingFilters.ts';
import { listQueryChanges, readListQuery, type StateShape } from './listQuery.ts';
import { listReducer, type ListEvent, type ListState } from './listReducer.ts';
import { queryKeys } from './queryKeys.ts';

const PAGE_SIZES = [10, 20, 30, 40, 50];

export interface ListControl extends Pick<StateShape, 'start' | 'pageSizes' | 'canSortBy'> {
  state: ListState;
  dispatch: (event: ListEvent) => void;
}

/** A list's page, order and filters, read from the URL and written back to it. */
export function useListState(
  block: ListBlock,
  style: ListStyle,
  period: ChartShape['period'],
): ListControl {
  const { query, updateQuery } = useNavigation();
  const { timeZone } = useRuntime().site;
  const scope = useScope();
  const { filters = {}, pageSize, sort } = block;
  const { paging } = style;
  const hasSize = paging.by === 'none' || paging.size !== undefined;

  const shape: StateShape = {
    keys: queryKeys(block.id, isRecord(scope.params) ? Object.keys(scope.params) : []),
    start: {
      page: 1,
      pageSize,
      sort,
      filters: startingFilters(filters, scope, timeZone),
      period: period?.initial,
    },
    filters,
    pageSizes: hasSize ? [...new Set([...PAGE_SIZES, pageSize])].sort((a, b) => a - b) : [],
    canSortBy: (key) => canSortBy(block, style, key),
    periods: period?.options.map(({ value }) => value) ?? [],
  };
  const state = readListQuery(query, shape);

  function dispatch(event: ListEvent): void {
    const changes = listQueryChanges(state, listReducer(state, event, shape.start), shape);
    if (Object.keys(changes).length > 0) updateQuery(changes);
  }
  return { ...shape, state, dispatch };
}

function canSortBy(block: ListBlock, { paging, sorting }: ListStyle, key: string): boolean {
  const isOffered = key === block.sort?.key || block.columns.some(({ sortKey }) => sortKey === key);
  if (sorting) return isOffered;
  // Columns that come from the data are not known yet, and the browser can sort by any of them.
  return paging.by === 'none' && (isOffered || block.columns.length === 0);
}
