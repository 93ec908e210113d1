import { splitPath, type JsonObject } from '../../contract/json.ts';
import type { Issue } from '../../contract/rules/Issue.ts';
import type { Schema } from '../../contract/schema.ts';
import { catalogue, isErrorKey, type ErrorKey } from './catalogue.ts';

/** A call that is turned down, in nobody's language yet. Throwing it undoes the transaction. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** The first names the refusal. */
  readonly issues: readonly [Issue, ...Issue[]];
  /** The refused input's schema, which knows what its fields are called. */
  readonly schema: Schema | undefined;
  /** What the caller needs for her next try. The operation's own 4XX answer describes it. */
  data: JsonObject | null = null;

  constructor(issues: readonly [Issue, ...Issue[]], schema?: Schema) {
    super(issues[0].message);
    this.issues = issues;
    this.schema = schema;
  }

  /** A refusal from the catalogue. With `field`, a form shows it beside that field. */
  static of(message: ErrorKey, values: Issue['values'] = {}, field = ''): Refusal {
    return new Refusal([{ message, values, path: splitPath(field) }]);
  }

  carrying(data: JsonObject): this {
    this.data = data;
    return this;
  }

  get status(): number {
    const [first] = this.issues;
    if (isErrorKey(first.message)) return catalogue[first.message];
    return isMisshapen(first) ? 400 : 422;
  }
}

/** A fault that no form can make: the calling program is wrong, not the person. */
export function isMisshapen({ message }: Issue): boolean {
  return message.startsWith('validation.type.') || message === 'validation.unknownField';
}

/** Another member's record is "not found" too, so that its ID gives nothing away. */
export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw Refusal.of('errors.notFound');
  return row;
}
