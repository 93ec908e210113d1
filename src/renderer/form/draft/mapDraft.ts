import { childrenOf, type Draft } from './Draft.ts';

/** Applies `change` to every node, from the leaves up. What it leaves alone is not copied. */
export function mapDraft(node: Draft, change: (node: Draft) => Draft): Draft {
  const before = childrenOf(node);
  const after = before.map((child) => mapDraft(child, change));
  const isIntact = after.every((child, index) => child === before[index]);
  return change(isIntact ? node : withChildren(node, after));
}

function withChildren(node: Draft, children: Draft[]): Draft {
  if (node.kind === 'leaf') return node;
  if (node.kind === 'rows') return { ...node, rows: children };
  if (node.kind !== 'group') return { ...node, inner: children[0] };
  const named = [...node.children].map(([name, old], at) => [name, children[at] ?? old] as const);
  return { ...node, children: new Map(named) };
}
