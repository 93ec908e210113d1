import type { Expression, TextKey } from '../../src/contract/page/basics.ts';
import type { Operation, Parameter } from '../../src/contract/page/operation.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { Problem } from '../source/Problem.ts';
import type { Bundle } from './bundleContract.ts';

/** One line of an operation's `x-review`. */
export interface ReviewLine {
  label: TextKey;
  value: Expression;
  format?: string;
  dictionary?: string;
  /** Leaves out a line that does not apply to this input. */
  hide?: Expression;
}

export interface Answer {
  mediaType?: string;
  /** The whole body, envelope included. Missing where the contract does not describe it. */
  schema?: Schema;
  /** Lower-case names of the headers that it declares. */
  headers: string[];
}

/** An operation as the tools and the server see it. */
export interface ContractOperation extends Omit<
  Operation,
  'terms' | 'review' | 'list' | 'secrets'
> {
  summary?: string;
  description?: string;
  tags: string[];
  deprecated: boolean;
  /** It has `security: []`. */
  isPublic: boolean;
  /** From `x-feature`: it exists only where the server turns that feature on. */
  feature?: string;
  /** From `x-terms`: the ID of the read whose answer is `terms`. */
  terms?: string;
  review?: ReviewLine[];
  parameters: Parameter[];
  /** Parameters and body as one flat object. Headers that the client sets itself are left out. */
  input: Schema;
  /** By status, as the contract writes it: `200`, `4XX` or `default`. */
  answers: Record<string, Answer>;
  /** The status of the answer to a success. */
  successStatus: string;
}

export interface Contract extends Bundle {
  /** By `operationId`, or by `GET /path` for an operation without one. */
  operations: ReadonlyMap<string, ContractOperation>;
  /** The names under `x-permissions`, and any that an operation uses if there is no such list. */
  permissions: ReadonlySet<string>;
  /** It lists its `x-permissions`, so it was written for Rattan and is held to more. */
  isOwn: boolean;
  /** Makes a problem at the first line of the contract's files that has `text` as a key or value. */
  problemAt: (text: string, message: string) => Problem;
}
