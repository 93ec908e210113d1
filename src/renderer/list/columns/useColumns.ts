import { useMemo } from 'react';
import { readsFrom } from '../../../contract/expression/pathsOf.ts';
import type { ListBlock } from '../../../contract/page/block.ts';
import type { Column } from '../../../contract/page/display.ts';
import { useIsShown } from '../../page/useIsShown.ts';
import { inferColumns } from './inferColumns.ts';

/** The columns that this viewer may see: the page's, or else those that the rows suggest. */
export function useColumns(block: ListBlock, rows: readonly unknown[] | undefined): Column[] {
  const isShown = useIsShown();
  return useMemo(() => {
    if (block.columns.length === 0) return inferColumns(rows ?? [], block.children);
    // A condition on the row empties single cells, and leaves the column.
    return block.columns.filter(({ hide, ...column }) =>
      isShown(hide !== undefined && readsFrom(hide, ['row']) ? column : { ...column, hide }),
    );
  }, [block, rows, isShown]);
}
