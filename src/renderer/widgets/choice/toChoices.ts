import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { isAbsent, isList } from '../../../contract/json.ts';
import type { Option } from '../../../contract/page/basics.ts';
import type { OptionShape } from '../../../contract/page/field.ts';
import type { Schema } from '../../../contract/schema.ts';
import { readNumber } from '../text/readNumber.ts';
import { keyOf, type Choice } from './Choice.ts';

/** Gives a value the schema's type, where that loses nothing: `'007'` does not become 7. */
export function fitValue(value: unknown, schema: Schema): unknown {
  const key = keyOf(value);
  const listed = schema.enum?.find((item) => keyOf(item) === key);
  if (!isAbsent(listed)) return listed;
  if (schema.type === 'string') return key;
  if (schema.type === 'boolean' && (key === 'true' || key === 'false')) return key === 'true';
  const number = schema.type === 'number' || schema.type === 'integer' ? readNumber(key) : null;
  return !isAbsent(number) && keyOf(number) === key ? number : value;
}

export function fromOptions(options: readonly Option[]): Choice[] {
  return options.map(({ value, label, children }) => ({
    key: keyOf(value),
    value,
    label,
    children: children && fromOptions(children),
  }));
}

/** Makes choices of data. An item with no value, or with one seen before, is left out. */
export function fromItems(items: unknown, shape: OptionShape, scope: Scope): Choice[] {
  const choices = new Map<string, Choice>();
  for (const option of isList(items) ? items : []) {
    const read = (expression: string): unknown =>
      evaluate(expression, { ...scope, option }, 'options');
    const value = read(shape.value);
    const key = keyOf(value);
    if (isAbsent(value) || choices.has(key)) continue;
    choices.set(key, {
      key,
      value,
      label: keyOf(read(shape.label)) || key,
      children: shape.children ? fromItems(read(shape.children), shape, scope) : undefined,
    });
  }
  return [...choices.values()];
}
