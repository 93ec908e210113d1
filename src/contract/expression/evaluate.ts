import { Fraction } from '../Fraction.ts';
import { mapValues, readOwn } from '../json.ts';
import type { Bindings, Expression } from '../page/basics.ts';
import { ExpressionError } from './ExpressionError.ts';
import { functionFor } from './functions.ts';
import { operators } from './operators.ts';
import { parse } from './parse.ts';
import type { Node } from './syntax.ts';
import { asNumber, asWord, checkLength, isTrue, toInner, toOuter } from './values.ts';

/** The names that an expression can start from. A name that is not here is an error. */
export type Scope = Readonly<Record<string, unknown>>;

/**
 * Gives an expression's value, or null where a value that it needs is missing.
 * A broken expression throws an `ExpressionError`, which names `place`. So does reading what is not
 * there from the name `vital`, unless `??` or `empty()` allows for it.
 */
export function evaluate(
  expression: Expression,
  scope: Scope,
  place?: string,
  vital?: string,
): unknown {
  try {
    return toOuter(run(parse(expression), scope, vital));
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

function run(node: Node, scope: Scope, vital: string | undefined): unknown {
  const valueOf = (child: Node): unknown => run(child, scope, vital);
  const ifAny = (child: Node): unknown => run(child, scope, undefined);
  function found(value: unknown): unknown {
    if (value === undefined && vital !== undefined && rootOf(node) === vital) {
      throw new ReferenceError(`a value that is needed is missing from ${vital}`);
    }
    return toInner(value);
  }

  switch (node.kind) {
    case 'literal':
      return toInner(node.value);
    case 'list':
      return node.items.map((item) => toOuter(valueOf(item)));
    case 'name':
      if (!Object.hasOwn(scope, node.name)) throw new ReferenceError(`unknown name ${node.name}`);
      return found(scope[node.name]);
    case 'property': {
      const [holder, key] = [valueOf(node.of), valueOf(node.key)];
      if (holder === null || key === null || holder instanceof Fraction) return null;
      return found(readOwn(holder, asWord(key)));
    }
    case 'not':
      return !isTrue(valueOf(node.operand));
    case 'negate': {
      const operand = valueOf(node.operand);
      return operand === null ? null : asNumber(operand).negated();
    }
    case 'choice':
      return valueOf(isTrue(valueOf(node.test)) ? node.yes : node.no);
    case 'call': {
      const { apply } = functionFor(node.name, node.operands.length);
      return made(apply(...node.operands.map(node.name === 'empty' ? ifAny : valueOf)));
    }
    case 'binary': {
      if (node.operator === '??') return ifAny(node.left) ?? valueOf(node.right);
      const left = valueOf(node.left);
      if (node.operator === '&&') return isTrue(left) ? valueOf(node.right) : left;
      if (node.operator === '||') return isTrue(left) ? left : valueOf(node.right);
      return made(operators[node.operator](left, valueOf(node.right)));
    }
  }
}

function made(value: unknown): unknown {
  if (typeof value === 'string') checkLength(value.length);
  return toInner(value);
}

function rootOf(node: Node): string | undefined {
  if (node.kind === 'property') return rootOf(node.of);
  return node.kind === 'name' ? node.name : undefined;
}
