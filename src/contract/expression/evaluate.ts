import { Fraction } from '../Fraction.ts';
import { mapValues, readOwn } from '../json.ts';
import type { Bindings, Expression } from '../page/basics.ts';
import { ExpressionError } from './ExpressionError.ts';
import { functionFor } from './functions.ts';
import { operators } from './operators.ts';
import { parse } from './parse.ts';
import type { Node } from './syntax.ts';
import { asNumber, asWord, isTrue, toInner, toOuter } from './values.ts';

/** The names that an expression can start from. A name that is not here is an error. */
export type Scope = Readonly<Record<string, unknown>>;

/**
 * Gives an expression's value, or null where a value that it needs is missing.
 * A broken expression throws an `ExpressionError`, which names `place`.
 */
export function evaluate(expression: Expression, scope: Scope, place?: string): unknown {
  try {
    return toOuter(run(parse(expression), scope));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const reason = error instanceof ExpressionError ? error.reason : error.message;
    throw new ExpressionError(expression, reason, place);
  }
}

/** Whether a condition holds. With no condition, nothing holds. */
export function holds(condition: Expression | undefined, scope: Scope, place?: string): boolean {
  return condition !== undefined && Boolean(evaluate(condition, scope, place));
}

export function evaluateAll(
  bindings: Bindings | undefined,
  scope: Scope,
  place?: string,
): Record<string, unknown> {
  return mapValues(bindings ?? {}, (expression) => evaluate(expression, scope, place));
}

function run(node: Node, scope: Scope): unknown {
  switch (node.kind) {
    case 'literal':
      return toInner(node.value);
    case 'list':
      return node.items.map((item) => toOuter(run(item, scope)));
    case 'name':
      if (!Object.hasOwn(scope, node.name)) throw new ReferenceError(`unknown name ${node.name}`);
      return toInner(scope[node.name]);
    case 'property': {
      const holder = run(node.of, scope);
      const key = run(node.key, scope);
      if (key === null || holder instanceof Fraction) return null;
      return toInner(readOwn(holder, asWord(key)));
    }
    case 'not':
      return !isTrue(run(node.operand, scope));
    case 'negate': {
      const operand = run(node.operand, scope);
      return operand === null ? null : asNumber(operand).negated();
    }
    case 'choice':
      return run(isTrue(run(node.test, scope)) ? node.yes : node.no, scope);
    case 'call': {
      const { apply } = functionFor(node.name, node.operands.length);
      return toInner(apply(...node.operands.map((operand) => run(operand, scope))));
    }
    case 'binary': {
      const left = run(node.left, scope);
      if (node.operator === '&&') return isTrue(left) ? run(node.right, scope) : left;
      if (node.operator === '||') return isTrue(left) ? left : run(node.right, scope);
      if (node.operator === '??') return left ?? run(node.right, scope);
      return operators[node.operator](left, run(node.right, scope));
    }
  }
}
