import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { DiagramBlock } from '../../contract/page/diagram.ts';
import type { Position } from '../list/listRequest.ts';
import type { Rows } from '../list/loadRows.ts';
import { useReportState } from '../page/PageState.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { childrenOf, growTree, TOP, type Page } from './branches.ts';
import type { DiagramNode } from './DiagramNode.ts';
import { useRowsQuery } from './useRowsQuery.ts';

interface Branch {
  key: unknown;
  /** Where each page that has been asked for starts. A closed branch has none. */
  positions: Position[];
}

export interface Branches {
  root: DiagramNode;
  toggle: (node: DiagramNode) => void;
  /** Loads a node's next page, or those that failed. */
  extend: (node: DiagramNode) => void;
}

export const FIRST: Position = { page: 1 };
/** A second level opens by itself only under a first this narrow. */
const NARROW = 4;

/** What is open under a diagram's top node, whose first page is `first`. */
export function useBranches(block: DiagramBlock, first: Rows, opensTwo: boolean): Branches {
  const scope = useScope();
  const queryOf = useRowsQuery(block.call);
  const top = evaluate(block.node, { ...scope, data: first.data }, 'node');
  const [branches, setBranches] = useState(() => {
    const key = evaluate(block.key, { ...scope, row: top }, 'rowKey');
    const children = opensTwo ? childrenOf(block, scope, TOP, [first]) : [];
    const open = children.length > NARROW ? [] : children.filter((one) => one.isExpanded === false);
    return new Map<string, Branch>(
      [{ id: TOP, key }, ...open].map((one) => [one.id, { key: one.key, positions: [FIRST] }]),
    );
  });

  const asked = [...branches]
    .flatMap(([id, { key, positions }]) => positions.map((position) => ({ id, key, position })))
    .filter(({ id, position }) => id !== TOP || position !== FIRST);
  const results = useQueries({
    queries: asked.map(({ key, position }) =>
      queryOf({ [block.input]: key }, { ...position, pageSize: block.pageSize }),
    ),
  });
  const resultsOf = (id: string): typeof results => results.filter((_, at) => asked[at]?.id === id);
  useReportState(results.some(({ isPending }) => isPending) ? 'loading' : 'ready');

  function pagesOf(id: string): Page[] {
    const pages = resultsOf(id).map(
      ({ data, isError, isFetching }): Page =>
        data ?? (isError && !isFetching ? 'failed' : 'loading'),
    );
    return id === TOP && branches.get(TOP)?.positions.length ? [first, ...pages] : pages;
  }

  function change({ id, key }: DiagramNode, positions: Position[]): void {
    setBranches(new Map(branches).set(id, { key, positions }));
  }

  return {
    root: growTree(block, scope, top, pagesOf),
    toggle: (node) => change(node, node.isExpanded ? [] : [FIRST]),
    extend(node) {
      const failed = resultsOf(node.id).filter(({ data, isError }) => isError && !data);
      for (const { refetch } of failed) void refetch();
      const last = pagesOf(node.id).at(-1);
      if (failed.length > 0 || typeof last !== 'object' || !last.next) return;
      change(node, [...(branches.get(node.id)?.positions ?? []), last.next]);
    },
  };
}
