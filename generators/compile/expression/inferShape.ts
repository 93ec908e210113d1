import { functionFor, functions } from '../../../src/contract/expression/functions.ts';
import type { Node } from '../../../src/contract/expression/syntax.ts';
import { readOwn } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { unknownName } from '../../source/suggest.ts';
import type { Cursor } from '../Cursor.ts';
import { itemOf, listOf, propertiesOf, stepInto } from '../shapes.ts';

const ARITHMETIC = ['+', '-', '*', '/', '%'];
const AMOUNT: Schema = { type: 'number', format: 'amount' };

/** Works out what an expression gives, and reports each name and path in it that cannot exist. */
export function inferShape(cursor: Cursor, node: Node): Schema {
  const infer = (child: Node): Schema => inferShape(cursor, child);
  switch (node.kind) {
    case 'literal':
      return node.value === null ? {} : { type: typeof node.value as Schema['type'] };
    case 'list':
      return listOf(node.items.map(infer)[0] ?? {});
    case 'name':
      if (!Object.hasOwn(cursor.shapes, node.name)) {
        cursor.report(
          unknownName('name', node.name, Object.keys(cursor.shapes), 'in an expression'),
        );
        return {};
      }
      return cursor.shapes[node.name] ?? {};
    case 'property':
      return inferProperty(cursor, infer(node.of), node.key, spell(node.of));
    case 'not':
      infer(node.operand);
      return { type: 'boolean' };
    case 'negate':
      return numberLike([infer(node.operand)]);
    case 'choice':
      infer(node.test);
      return either(infer(node.yes), infer(node.no));
    case 'call':
      return inferCall(cursor, node.name, node.operands);
    case 'binary':
      return inferBinary(cursor, node);
  }
}

function spell(node: Node): string {
  if (node.kind === 'name') return node.name;
  if (node.kind === 'literal') return String(node.value);
  return node.kind === 'property' ? `${spell(node.of)}.${spell(node.key)}` : 'the value';
}

function inferProperty(cursor: Cursor, holder: Schema, key: Node, holderName: string): Schema {
  if (key.kind !== 'literal') {
    inferShape(cursor, key);
    return holder.type === 'array' ? itemOf(holder) : {};
  }
  const name = String(key.value);
  const found = stepInto(holder, name);
  if (!found)
    cursor.report(unknownName('path', name, propertiesOf(holder).keys(), `in ${holderName}`));
  return found ?? {};
}

function inferBinary(cursor: Cursor, node: Extract<Node, { kind: 'binary' }>): Schema {
  const left = inferShape(cursor, node.left);
  const right = inferShape(cursor, node.right);
  if (['&&', '||', '??'].includes(node.operator)) return either(left, right);
  if (ARITHMETIC.includes(node.operator)) {
    const isText = node.operator === '+' && [left, right].some(({ type }) => type === 'string');
    return isText ? { type: 'string' } : numberLike([left, right]);
  }
  checkChoice(cursor, left, node.left, node.right);
  checkChoice(cursor, right, node.right, node.left);
  return { type: 'boolean' };
}

/** Comparing with a value that the enum lacks would be quietly false for ever. */
function checkChoice(cursor: Cursor, shape: Schema, node: Node, other: Node): void {
  if (!shape.enum || other.kind !== 'literal' || typeof other.value !== 'string') return;
  if (shape.enum.includes(other.value)) return;
  const choices = shape.enum.filter((choice) => typeof choice === 'string');
  cursor.report(unknownName('value', other.value, choices, `for ${spell(node)}`));
}

function inferCall(cursor: Cursor, name: string, operands: Node[]): Schema {
  const shapes = operands.map((operand) => inferShape(cursor, operand));
  try {
    functionFor(name, operands.length);
  } catch (error) {
    const message = `${String(readOwn(error, 'message'))}.`;
    cursor.report(functions.has(name) ? message : unknownName('function', name, functions.keys()));
    return {};
  }

  const [first, key] = operands;
  const item = itemOf(shapes[0] ?? {});
  const column = (): Schema =>
    first && key ? inferProperty(cursor, item, key, `the items of ${spell(first)}`) : item;
  switch (name) {
    case 'pick':
      column();
      return item;
    case 'pluck':
      return listOf(column());
    case 'sum':
      return numberLike([column()]);
    case 'percent':
      return AMOUNT;
    case 'join':
    case 'base64':
    case 'compact':
      return { type: 'string' };
    case 'len':
      return { type: 'integer' };
    case 'matches':
      checkPattern(cursor, key);
      return { type: 'boolean' };
    case 'empty':
    case 'includes':
      return { type: 'boolean' };
    default:
      return numberLike(shapes);
  }
}

/** A pattern can be made to run for hours, so none may come from data or from an edited page. */
function checkPattern(cursor: Cursor, pattern: Node | undefined): void {
  if (!cursor.isInContract) return cursor.report('matches() may stand only in the contract.');
  if (pattern?.kind !== 'literal') return cursor.report('matches() needs a pattern in quotes.');
  try {
    new RegExp(String(pattern.value), 'u');
  } catch (error) {
    cursor.report(`${String(readOwn(error, 'message'))}.`);
  }
}

/** What is worked out from an amount is an amount. */
function numberLike(operands: Schema[]): Schema {
  return operands.some(({ format }) => format === 'amount') ? AMOUNT : { type: 'number' };
}

function either(one: Schema, other: Schema): Schema {
  if (one.type === undefined || one.type !== other.type) return {};
  const richer = one.format === undefined && other.format !== undefined ? other : one;
  return { ...richer, enum: undefined, const: undefined };
}
