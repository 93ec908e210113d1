import { isAbsent, isList, readPath } from '../../../contract/json.ts';
import type { ListBlock } from '../../../contract/page/block.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { RowOrder } from './sortRows.ts';

export interface RowNode {
  /** Unique in its list, whatever the rows' own keys are. */
  id: string;
  row: unknown;
  children: RowNode[];
}

/** Gives each row an identity and finds its child rows, in order if the browser does the sorting. */
export function toNodes(
  rows: readonly unknown[],
  { rowKey, children }: Pick<ListBlock, 'rowKey' | 'children'>,
  order?: RowOrder,
): RowNode[] {
  const root: RowNode = { id: '', row: undefined, children: [] };
  const taken = new Set<string>();
  const pending = [{ parent: root, rows }];

  for (const { parent, rows: siblings } of pending) {
    for (const row of order?.(siblings) ?? siblings) {
      const key = rowKey === undefined ? undefined : readPath(row, rowKey);
      const own = `key ${stringifyJson(key)}`;
      const id = isAbsent(key) || taken.has(own) ? `row ${taken.size}` : own;
      const node: RowNode = { id, row, children: [] };
      const below = children === undefined ? undefined : readPath(row, children);
      taken.add(id);
      parent.children.push(node);
      if (isList(below)) pending.push({ parent: node, rows: below });
    }
  }
  return root.children;
}

/** Every row of a tree, each before its children. */
export function flattenNodes(nodes: readonly RowNode[]): unknown[] {
  const rows: unknown[] = [];
  const pending = [...nodes].reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    rows.push(node.row);
    for (const child of [...node.children].reverse()) pending.push(child);
  }
  return rows;
}
