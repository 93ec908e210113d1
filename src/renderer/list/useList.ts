import type { ListBlock } from '../../contract/page/block.ts';
import type { Column } from '../../contract/page/display.ts';
import type { Input } from '../data/encodeInput.ts';
import { inputOf } from '../data/inputOf.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useColumns } from './columns/useColumns.ts';
import { useLayout, type LayoutControl } from './columns/useLayout.ts';
import { useEdits, type ListEdits } from './edit/useEdits.ts';
import { useFilters, type Filters } from './filters/useFilters.ts';
import { styleOf } from './listRequest.ts';
import type { ListSource } from './rows/ListSource.ts';
import { useKeptSelection } from './rows/useKeptSelection.ts';
import { usePageOfRows, type PageOfRows } from './rows/usePageOfRows.ts';
import { useRows, type RowsQuery } from './rows/useRows.ts';
import { useSelection, type Selection } from './rows/useSelection.ts';
import { useListState, type ListControl } from './state/useListState.ts';
import { useGrid, type Grid } from './useGrid.ts';

export interface List extends ListControl, LayoutControl {
  block: ListBlock;
  source: ListSource;
  filters: Filters;
  /** The operation's input, without paging and order. Undefined while a filter is at fault. */
  input?: Input;
  query: RowsQuery;
  page: PageOfRows;
  /** Every column that she may see, whether switched on or not. */
  allColumns: Column[];
  grid: Grid;
  selection: Selection;
  edits: ListEdits;
}

/** All that a list knows and can do. The table, the cards and the report only draw it. */
export function useList(block: ListBlock, source: ListSource): List {
  const scope = useScope();
  const style = styleOf(source.operation);
  const control = useListState(block, style, source.period);
  const filters = useFilters(block.filters ?? {}, control);

  const input = filters.isAtFault
    ? undefined
    : {
        ...filters.applied.input,
        ...(source.period && { [source.period.input]: control.state.period }),
        ...inputOf(block.call, scope),
      };
  const query = useRows(source, input, control);
  const allColumns = useColumns(block, query.loaded?.rows);
  const page = usePageOfRows(block, style, allColumns, query, control);
  const { layout, save } = useLayout(block.id, allColumns);
  const grid = useGrid(page.nodes, allColumns, layout, filters.changedCount > 0);
  const edits = useEdits();
  const ownSelection = useSelection(block.select, grid.lines);
  const selection = useKeptSelection(block.keptSelection, grid.lines, edits) ?? ownSelection;

  return {
    ...control,
    block,
    source,
    filters,
    input,
    query,
    page,
    allColumns,
    layout,
    save,
    grid,
    selection,
    edits,
  };
}
