import { isAbsent, isList } from '../../../contract/json.ts';
import type { Schema } from '../../../contract/schema.ts';
import { textOf } from '../textOf.ts';

/** An option as a widget offers it. */
export interface Choice {
  /** Its value as text, by which it is matched: a dictionary's `'1'` is a record's `1`. */
  key: string;
  value: unknown;
  label: string;
  children?: Choice[];
}

export const keyOf = textOf;

/** The values that are chosen, whether the widget holds one or a list. */
export function valuesOf(value: unknown): unknown[] {
  if (isList(value)) return value;
  return isAbsent(value) || value === '' ? [] : [value];
}

/** The schema of one chosen value. */
export function itemSchemaOf(schema: Schema): Schema {
  return schema.type === 'array' ? (schema.items ?? {}) : schema;
}

/** A value as a choice of its own, for one that no option stands for. */
export function bareChoice(value: unknown, label: string = keyOf(value)): Choice {
  return { key: keyOf(value), value, label };
}

/** The options, and after them whatever is chosen that is not among them. */
export function withChosen(options: readonly Choice[], chosen: readonly Choice[]): Choice[] {
  const keys = new Set(options.map(({ key }) => key));
  return [...options, ...chosen.filter(({ key }) => !keys.has(key))];
}

/** A list of values with one choice added or taken out. The rest keep their order and spelling. */
export function toggle(value: unknown, choice: Choice): unknown[] | undefined {
  const values = valuesOf(value);
  const others = values.filter((item) => keyOf(item) !== choice.key);
  if (others.length === values.length) return [...values, choice.value];
  return others.length > 0 ? others : undefined;
}
