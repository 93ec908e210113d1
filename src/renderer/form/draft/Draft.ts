import type { Field } from '../../../contract/page/field.ts';
import type { Schema } from '../../../contract/schema.ts';

interface Base {
  /** Stays with the value when rows move, so that errors and focus follow it. */
  id: string;
  schema: Schema;
  field: Field;
  /** Whether whatever holds it must have it. */
  isRequired: boolean;
  /** What the loaded record had here. */
  stored: unknown;
}

export interface Leaf extends Base {
  kind: 'leaf';
  value: unknown;
  start: unknown;
  /** It started from the schema's default, which alone is no reason to send its object. */
  isAssumed: boolean;
}

export interface Group extends Base {
  kind: 'group';
  children: ReadonlyMap<string, Draft>;
  /** The properties that are not drawn. */
  kept: Record<string, unknown>;
}

export interface Rows extends Base {
  kind: 'rows';
  rows: Draft[];
  /** The IDs of the rows that it started with. */
  start: string[];
  /** How many rows it has ever had, so that no ID is used twice. */
  made: number;
}

export interface Choice extends Base {
  kind: 'choice';
  branch: number | undefined;
  start: number | undefined;
  inner: Draft | undefined;
}

/** A schema's reference to itself. It stays closed until there is something to put in it. */
export interface Nested extends Base {
  kind: 'nested';
  startsOpen: boolean;
  inner: Draft | undefined;
}

/** What a person has entered so far, as an immutable tree in the shape of what is drawn. */
export type Draft = Leaf | Group | Rows | Choice | Nested;

export function childrenOf(node: Draft): Draft[] {
  if (node.kind === 'leaf') return [];
  if (node.kind === 'group') return [...node.children.values()];
  if (node.kind === 'rows') return node.rows;
  return node.inner ? [node.inner] : [];
}

/** These controls cannot look empty: to her, one with no value is off. */
export function isToggle({ widget }: Field): boolean {
  return widget === 'switch' || widget === 'checkbox';
}
