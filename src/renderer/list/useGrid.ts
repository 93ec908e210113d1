import {
  columnOrderingFeature,
  columnPinningFeature,
  columnVisibilityFeature,
  createExpandedRowModel,
  rowExpandingFeature,
  tableFeatures,
  useTable,
  type ExpandedState,
} from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import type { Column } from '../../contract/page/display.ts';
import type { Layout } from './columns/layout.ts';
import type { RowNode } from './rows/toNodes.ts';

const features = tableFeatures({
  columnOrderingFeature,
  columnPinningFeature,
  columnVisibilityFeature,
  rowExpandingFeature,
  expandedRowModel: createExpandedRowModel(),
});

/** A row that is on screen. */
export interface Line {
  id: string;
  row: unknown;
  /** From 0. */
  depth: number;
  /** Undefined for a row with no children. */
  isExpanded?: boolean;
  toggle: () => void;
}

export interface Grid {
  /** The columns on screen, in order, with the width and pin that she gave them. */
  columns: Column[];
  lines: Line[];
  /** Undefined where no row has children. */
  isAllExpanded?: boolean;
  expandAll: (isExpanded: boolean) => void;
}

/** Arranges rows and columns for the table and the cards alike. */
export function useGrid(nodes: RowNode[], all: Column[], layout: Layout, isSearch: boolean): Grid {
  // What a search finds in a tree must not stay folded away.
  const [folds, setFolds] = useState<{ isSearch: boolean; expanded: ExpandedState }>();
  const atStart = useMemo<ExpandedState>(() => isSearch || {}, [isSearch]);
  const expanded = folds?.isSearch === isSearch ? folds.expanded : atStart;

  const definitions = useMemo(() => all.map(({ name }) => ({ id: name })), [all]);
  const arrangement = useMemo(() => {
    const pinned = (side: Column['pin']): string[] =>
      layout.columns.filter(({ pin }) => pin === side).map(({ name }) => name);
    return {
      columnOrder: layout.columns.map(({ name }) => name),
      columnPinning: { start: pinned('start'), end: pinned('end') },
      columnVisibility: Object.fromEntries(layout.columns.map((one) => [one.name, one.isShown])),
    };
  }, [layout]);

  const table = useTable({
    features,
    data: nodes,
    columns: definitions,
    getRowId: (node) => node.id,
    getSubRows: (node) => node.children,
    autoResetExpanded: false,
    state: { ...arrangement, expanded },
    onExpandedChange: (change) =>
      setFolds({ isSearch, expanded: typeof change === 'function' ? change(expanded) : change }),
  });

  const columns = [
    ...table.getStartVisibleLeafColumns(),
    ...table.getCenterVisibleLeafColumns(),
    ...table.getEndVisibleLeafColumns(),
  ].flatMap(({ id }) => {
    const { width, pin } = layout.columns.find(({ name }) => name === id) ?? {};
    return all.filter(({ name }) => name === id).map((column) => ({ ...column, width, pin }));
  });
  const lines = table.getRowModel().rows.map((row): Line => ({
    id: row.id,
    row: row.original.row,
    depth: row.depth,
    isExpanded: row.getCanExpand() ? row.getIsExpanded() : undefined,
    toggle: () => row.toggleExpanded(),
  }));
  const folders = lines.filter(({ isExpanded }) => isExpanded !== undefined);
  return {
    columns,
    lines,
    isAllExpanded: folders.length === 0 ? undefined : folders.every(({ isExpanded }) => isExpanded),
    expandAll: (isExpanded) => setFolds({ isSearch, expanded: isExpanded || {} }),
  };
}
