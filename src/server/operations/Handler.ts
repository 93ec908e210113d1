import type { components, operations } from '../../contract/generated/api.ts';
import type { Call } from './Call.ts';
import type { Download } from './Download.ts';
import type { Upload } from './Upload.ts';

export type OperationId = keyof operations;

/** A named schema of the contract. */
export type Model<Name extends keyof components['schemas']> = components['schemas'][Name];

type JsonOf<Holder> = Holder extends { content: { 'application/json': infer Body } }
  ? Body
  : unknown;
type BodyOf<Holder> = Holder extends { content: { 'multipart/form-data': unknown } }
  ? { file: Upload }
  : JsonOf<Holder>;
type Given<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

/** An operation's parameters and body, as one object. */
export type Input<Id extends OperationId> = Given<operations[Id]['parameters']['query']> &
  Given<operations[Id]['parameters']['path']> &
  Omit<Given<operations[Id]['parameters']['header']>, 'Idempotency-Key'> &
  BodyOf<Given<operations[Id]['requestBody']>>;

/** The `data` of an operation's success, or the file that is its whole answer. */
export type Data<Id extends OperationId> =
  JsonOf<operations[Id]['responses'][200]> extends { data: infer Value } ? Value : Download;

/** Does an operation's work. The input has passed the contract, and a write is in a transaction. */
export type Run<In, Out> = (call: Call, input: In) => Out | Promise<Out>;

/**
 * A handler with a step before its transaction, for what is slow or must outlive a refusal:
 * hashing a password, counting a wrong one. That step gives the function that does the rest.
 */
export interface Prepared<In, Out> {
  prepare: (call: Call, input: In) => Promise<Run<In, Out>>;
}

export type Handler<In, Out> = Run<In, Out> | Prepared<In, Out>;

export type Handlers = { [Id in OperationId]: Handler<Input<Id>, Data<Id>> };
