import type { Schema } from '../../../src/contract/schema.ts';
import type { ListStyle } from '../../../src/contract/wire/profile.ts';
import type { ContractOperation } from '../../contract/Contract.ts';

/** One kind of record: a collection's path, and the operations at and below it. */
export interface Resource {
  /** Its path, respelt so that the ways to write one collection are the same. */
  id: string;
  noun: string;
  /** Its records as they are read, and as they are written. */
  shown: Schema[];
  taken: Schema[];
  /** The path parameters that name one of its records. */
  parameters: Map<string, Schema>;
  /** The properties by which a record is looked for, the likeliest first. */
  keys: Map<string, Schema>;
  isListed: boolean;
}

/** What an operation does to its resource. */
export interface Route {
  operation: ContractOperation;
  action: 'list' | 'read' | 'create' | 'update' | 'delete';
  resource: Resource;
  /** The inputs that name the records above it, each with the ID of its resource. */
  parents: { input: string; resource: string }[];
  /** The input that names its record, if the path has one. */
  key?: string;
  style?: ListStyle;
  /** The answer without its envelope, the way to the record or rows in it, and one such record. */
  data: Schema;
  path: string[];
  record: Schema;
  /** The way to the record in its input. */
  bodyPath: string[];
}
