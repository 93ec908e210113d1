export const BINARY_OPERATORS = [
  ...['+', '-', '*', '/', '%'],
  ...['==', '!=', '<', '<=', '>', '>='],
  ...['&&', '||', '??'],
] as const;

export type BinaryOperator = (typeof BINARY_OPERATORS)[number];

/** The whole language. Whatever else JavaScript allows is refused when it is parsed. */
export type Node =
  | { kind: 'literal'; value: string | number | boolean | null }
  | { kind: 'list'; items: Node[] }
  | { kind: 'name'; name: string }
  | { kind: 'property'; of: Node; key: Node }
  | { kind: 'not' | 'negate'; operand: Node }
  | { kind: 'binary'; operator: BinaryOperator; left: Node; right: Node }
  | { kind: 'choice'; test: Node; yes: Node; no: Node }
  | { kind: 'call'; name: string; operands: Node[] };

export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case 'literal':
    case 'name':
      return [];
    case 'list':
      return node.items;
    case 'property':
      return [node.of, node.key];
    case 'not':
    case 'negate':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'choice':
      return [node.test, node.yes, node.no];
    case 'call':
      return node.operands;
  }
}
