import { evaluate, holds, type Scope } from '../../contract/expression/evaluate.ts';
import type { DiagramBlock } from '../../contract/page/diagram.ts';
import type { Rows } from '../list/loadRows.ts';
import type { DiagramNode } from './DiagramNode.ts';

export const TOP = 'top';

/** A page of children that has been asked for. */
export type Page = Rows | 'loading' | 'failed';

/** A row as a node, with nothing under it yet. */
function nodeOf(block: DiagramBlock, outer: Scope, row: unknown, id: string): DiagramNode {
  const scope = { ...outer, row };
  if (holds(block.vacancy?.when, scope, 'when')) return { id, kind: 'vacancy', row, children: [] };
  const counted = block.count === undefined ? null : evaluate(block.count, scope, 'count');
  const count = counted === null ? undefined : Number(counted);
  const isExpanded = count === 0 && !block.vacancy ? undefined : false;
  const key = evaluate(block.key, scope, 'rowKey');
  return { id, kind: 'row', row, key, count, isExpanded, children: [] };
}

/** The rows of a node's pages so far, and what leads to the rest. */
export function childrenOf(
  block: DiagramBlock,
  scope: Scope,
  parentId: string,
  pages: readonly Page[],
): DiagramNode[] {
  const loaded = pages.filter((page) => typeof page === 'object');
  const children = loaded
    .flatMap(({ rows }) => rows)
    .map((row, at) => {
      const node = nodeOf(block, scope, row, `${parentId}/${at}`);
      // If another row takes this place, it must not inherit what was open.
      return { ...node, id: `${node.id}:${JSON.stringify(String(node.key))}` };
    });

  const rest = { id: `${parentId}/rest`, children: [] };
  if (pages.includes('failed')) return [...children, { ...rest, kind: 'retry' }];
  const last = loaded.at(-1);
  if (!last?.next) return children;
  const count = last.total === undefined ? undefined : last.total - children.length;
  return [...children, { ...rest, kind: 'more', count, isBusy: pages.includes('loading') }];
}

/** The tree as far as it is open. `pagesOf` gives no pages for a node that is closed. */
export function growTree(
  block: DiagramBlock,
  scope: Scope,
  top: unknown,
  pagesOf: (id: string) => readonly Page[],
): DiagramNode {
  const root = nodeOf(block, scope, top, TOP);
  const nodes = [root];
  for (const node of nodes) {
    const pages = node.isExpanded === undefined ? [] : pagesOf(node.id);
    if (pages.length === 0) continue;
    node.isExpanded = true;
    node.isBusy = pages[0] === 'loading';
    node.children = childrenOf(block, scope, node.id, pages);
    nodes.push(...node.children);
  }
  return root;
}
