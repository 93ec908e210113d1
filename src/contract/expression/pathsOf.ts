import type { Expression } from '../page/basics.ts';
import { parse } from './parse.ts';
import { childrenOf, type Node } from './syntax.ts';

/** The paths that an expression reads, such as `['form', 'city']`, as far as they are spelt out. */
export function pathsOf(expression: Expression): string[][] {
  return collect(parse(expression));
}

/** Whether an expression reads anything from one of the given names. */
export function readsFrom(expression: Expression, names: readonly string[]): boolean {
  return pathsOf(expression).some(([root = '']) => names.includes(root));
}

function collect(node: Node): string[][] {
  const path = asPath(node);
  return path ? [path] : childrenOf(node).flatMap(collect);
}

function asPath(node: Node): string[] | undefined {
  if (node.kind === 'name') return [node.name];
  if (node.kind !== 'property' || node.key.kind !== 'literal') return undefined;
  const start = asPath(node.of);
  return start && [...start, String(node.key.value)];
}
