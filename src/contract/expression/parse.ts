import jsep from 'jsep';
import { messageOf } from '../text/messageOf.ts';
import { ExpressionError } from './ExpressionError.ts';
import { BINARY_OPERATORS, type Node } from './syntax.ts';

export const EXPRESSION_LIMIT = 2000;
const CACHE_LIMIT = 5000;

const parsed = new Map<string, Node>();

/** Parses an expression, or throws an `ExpressionError` that says what is wrong with it. */
export function parse(expression: string): Node {
  const known = parsed.get(expression);
  if (known) return known;

  if (expression.length > EXPRESSION_LIMIT) {
    throw new ExpressionError(expression, `more than ${EXPRESSION_LIMIT} characters`);
  }
  try {
    const node = convert(jsep(expression));
    if (parsed.size >= CACHE_LIMIT) parsed.clear();
    parsed.set(expression, node);
    return node;
  } catch (error) {
    throw new ExpressionError(expression, messageOf(error));
  }
}

function convert(source: jsep.Expression | null): Node {
  if (source === null) throw new SyntaxError('a gap in a list');
  const node = source as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal':
      if (node.value instanceof RegExp) break;
      return { kind: 'literal', value: node.value };
    case 'ArrayExpression':
      return { kind: 'list', items: node.elements.map(convert) };
    case 'Identifier':
      return { kind: 'name', name: node.name };
    case 'MemberExpression':
      return { kind: 'property', of: convert(node.object), key: keyOf(node) };
    case 'UnaryExpression':
      if (node.operator !== '!' && node.operator !== '-') throw unknownOperator(node.operator);
      return { kind: node.operator === '!' ? 'not' : 'negate', operand: convert(node.argument) };
    case 'BinaryExpression':
      return convertBinary(node);
    case 'ConditionalExpression':
      return {
        kind: 'choice',
        test: convert(node.test),
        yes: convert(node.consequent),
        no: convert(node.alternate),
      };
    case 'CallExpression': {
      const callee = convert(node.callee);
      if (callee.kind !== 'name') throw new SyntaxError('a method call; only functions exist');
      return { kind: 'call', name: callee.name, operands: node.arguments.map(convert) };
    }
    default:
      break;
  }
  throw new SyntaxError('expected exactly one value');
}

function keyOf(node: jsep.MemberExpression): Node {
  const key = convert(node.property);
  return !node.computed && key.kind === 'name' ? { kind: 'literal', value: key.name } : key;
}

function convertBinary(node: jsep.BinaryExpression): Node {
  // Equality never converts types here, so `===` is only another spelling of `==`.
  const spelling = node.operator.replace(/^([=!]=)=$/, '$1');
  const operator = BINARY_OPERATORS.find((known) => known === spelling);
  if (!operator) throw unknownOperator(node.operator);
  return { kind: 'binary', operator, left: convert(node.left), right: convert(node.right) };
}

function unknownOperator(operator: string): SyntaxError {
  return new SyntaxError(`unknown operator ${operator}`);
}
