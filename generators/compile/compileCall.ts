import type { Call } from '../../src/contract/page/basics.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { ContractOperation } from '../contract/Contract.ts';
import type { Calling, CallSource } from '../language/basics.ts';
import { unknownName } from '../source/suggest.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings } from './expression/compileExpression.ts';
import { answerShape, carry, findOperation, findRead } from './operations.ts';
import { isOpen, propertiesOf, stepInto } from './shapes.ts';

export interface CompiledCall {
  call: Call;
  /** Missing if the call is at fault, which has then been reported. */
  operation?: ContractOperation;
  /** The shape of its answer's data. */
  answer: Schema;
  /** The permission that it needs, as a guard takes it. */
  needs?: string[];
}

export interface CallUse {
  /** It is made without being asked for, so it must be a read. */
  isLoad?: boolean;
  /** The inputs that come from elsewhere than `with`. A form checks its own, and says `all`. */
  supplied?: readonly string[] | 'all';
  /** The page describes a body that the contract leaves open, and gives its fields as inputs. */
  opensBody?: boolean;
}

export function compileCall(cursor: Cursor, source: CallSource, use: CallUse = {}): CompiledCall {
  const { call: name, with: given }: Calling =
    typeof source === 'string' ? { call: source } : source;
  const bindings = compileBindings(cursor.at('with'), given);
  const found = (use.isLoad ? findRead : findOperation)(cursor.at('call'), name);
  if (!found) return { call: { operation: name, with: bindings }, answer: {} };

  const names = Object.keys(given ?? {});
  const namesBodyFields = names.some((one) => !stepInto(found.input, one));
  const operation = use.opensBody || namesBodyFields ? withOpenBody(found) : found;
  const key = operation === found ? found.id : `${found.id} (fields)`;
  carry(cursor, operation, key);

  checkInputs(cursor, operation, names, use.supplied ?? []);
  return {
    call: { operation: key, with: bindings },
    operation,
    answer: answerShape(cursor.compilation, operation),
    needs: operation.permission === undefined ? undefined : [operation.permission],
  };
}

/** For an operation that takes any object as its body: the same, with that body's fields as inputs. */
function withOpenBody(operation: ContractOperation): ContractOperation {
  const { bodyInput, input } = operation;
  const body = bodyInput === undefined ? undefined : stepInto(input, bodyInput);
  if (!body || !isOpen(body)) return operation;

  const properties = Object.entries(input.properties ?? {}).filter(([name]) => name !== bodyInput);
  return {
    ...operation,
    bodyInput: undefined,
    input: {
      ...input,
      properties: Object.fromEntries(properties),
      required: input.required?.filter((name) => name !== bodyInput),
      additionalProperties: true,
    },
  };
}

function checkInputs(
  cursor: Cursor,
  { id, input }: ContractOperation,
  given: string[],
  supplied: NonNullable<CallUse['supplied']>,
): void {
  const properties = propertiesOf(input);
  for (const name of given.filter((one) => !stepInto(input, one))) {
    cursor.at('with', name).report(unknownName('input', name, properties.keys(), `of ${id}`));
  }
  if (supplied === 'all') return;
  for (const name of input.required ?? []) {
    if (given.includes(name) || supplied.includes(name) || properties.get(name)?.readOnly) continue;
    cursor.at('call').report(`${id} needs the input "${name}". Give it under "with".`);
  }
}

/** Where `call` is optional, a `with` that stands alone would quietly do nothing. */
export function checkWith(cursor: Cursor, source: Partial<Calling>): void {
  if (source.call !== undefined || !source.with) return;
  cursor.at('with').report('"with" here gives the inputs of a "call", and there is none.');
}

/** Compiles a block's optional `call`, whose answer the block then reads as `data`. */
export function compileLoad(
  cursor: Cursor,
  source: Partial<Calling>,
): Partial<CompiledCall> & { inside: Cursor } {
  checkWith(cursor, source);
  if (source.call === undefined) return { inside: cursor };
  const compiled = compileCall(cursor, { ...source, call: source.call }, { isLoad: true });
  return { ...compiled, inside: cursor.reading({ data: compiled.answer }) };
}
