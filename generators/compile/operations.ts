import type { Operation } from '../../src/contract/page/operation.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { Contract, ContractOperation } from '../contract/Contract.ts';
import { unknownName } from '../source/suggest.ts';
import { compileReview } from './compileReview.ts';
import type { Compilation, Cursor, Shapes } from './Cursor.ts';
import { propertiesOf, shapeAt } from './shapes.ts';

const routeOf = ({ method, path }: ContractOperation): string => `${method} ${path}`;

/** The operation with this ID, or with this method and path. */
export function operationNamed(
  { operations }: Contract,
  name: string,
): ContractOperation | undefined {
  return operations.get(name) ?? [...operations.values()].find((one) => routeOf(one) === name);
}

/** Like `operationNamed`, but it reports a name that is unknown. */
export function findOperation(cursor: Cursor, name: string): ContractOperation | undefined {
  const { operations } = cursor.project.contract;
  const found = operationNamed(cursor.project.contract, name);
  if (found) return found;

  const known = name.includes(' /') ? [...operations.values()].map(routeOf) : operations.keys();
  cursor.report(unknownName('call', name, known));
  return undefined;
}

/** Like `findOperation`, for a call that is made without anybody asking for it. */
export function findRead(cursor: Cursor, name: string): ContractOperation | undefined {
  const operation = findOperation(cursor, name);
  if (operation?.effect !== 'write') return operation;
  cursor.report(
    `"${name}" is a write, and only a read can load by itself. If it changes nothing, mark it "x-effect: read", or "effect: read" under "operations" in rattan.yaml.`,
  );
  return undefined;
}

/** The read that an operation's `x-terms` names. The server knows it by its ID alone. */
export function findTerms(
  from: Cursor,
  { id, terms }: ContractOperation,
): ContractOperation | undefined {
  if (terms === undefined) return undefined;
  const { operations } = from.project.contract;
  if (operations.has(terms)) return findRead(from.inContract(id), terms);
  from.inContract(terms).report(unknownName('call', terms, operations.keys()));
  return undefined;
}

/** The shape of a successful answer, without its envelope. */
export function answerShape(
  { profile }: Compilation,
  operation: ContractOperation | undefined,
): Schema {
  const body = operation?.answers[operation.successStatus]?.schema ?? {};
  return shapeAt(body, profile.envelope?.data ?? '') ?? {};
}

/** What an operation's own expressions read besides its input. */
export function termsShapes(
  compilation: Compilation,
  operation: ContractOperation | undefined,
): Shapes {
  if (operation?.terms === undefined) return {};
  return {
    terms: answerShape(compilation, compilation.project.contract.operations.get(operation.terms)),
  };
}

/** Puts an operation, and the read that gives its terms, among those that the unit carries. */
export function carry(cursor: Cursor, source: ContractOperation, key = source.id): Operation {
  const { operations } = cursor.unit;
  const known = Object.hasOwn(operations, key) ? operations[key] : undefined;
  if (known) return known;

  const { id, method, path, effect, parameters, body, mediaType, bodyInput, answer } = source;
  const { slow, isReceipt, permission, idempotencyHeader } = source;
  const secrets = [...propertiesOf(source.input)]
    .filter(([, { format }]) => format === 'password')
    .map(([name]) => name);
  const operation: Operation = {
    ...{ id, method, path, effect, parameters, body, mediaType, bodyInput, answer },
    ...{
      slow,
      isReceipt,
      permission,
      idempotencyHeader,
      secrets: secrets.length > 0 ? secrets : undefined,
    },
  };
  operations[key] = operation;

  const terms = findTerms(cursor, source);
  if (terms) {
    carry(cursor, terms);
    const inputs = [...propertiesOf(terms.input).keys()];
    operation.terms = { operation: terms.id, inputs, required: terms.input.required ?? [] };
  }
  operation.review = compileReview(cursor, source, operation);
  return operation;
}
