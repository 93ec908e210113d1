import type { ReactNode } from 'react';
import { ActionBar } from '../action/ActionBar.tsx';
import { Bar } from '../display/Bar.tsx';
import { Let } from '../page/ScopeContext.tsx';
import type { List } from './useList.ts';

/** A list's sums and main buttons. A button waits until the changes in the rows are saved. */
export function ListBar({ list }: { list: List }): ReactNode {
  const { block, query, filters, selection, edits, grid } = list;
  if (!block.bar || grid.lines.length === 0) return null;
  return (
    <Let name="summary" value={query.loaded?.summary}>
      <Let name="filters" value={filters.applied.form}>
        <Let name="selection" value={selection.rows}>
          <Bar figures={block.bar.figures} isBusy={edits.isBusy}>
            <ActionBar actions={block.bar.actions} before={edits.finished} />
          </Bar>
        </Let>
      </Let>
    </Let>
  );
}
