import { isEmpty, isList, readOwn } from '../../../contract/json.ts';
import type { Field } from '../../../contract/page/field.ts';
import type { Schema } from '../../../contract/schema.ts';

/** The filters that have a value, by name. A field with `parts` is there as its parts. */
export type FilterValues = Record<string, unknown>;

export interface Filter {
  name: string;
  schema: Schema;
  field: Field;
}

export function filtersOf({ properties = {} }: Schema): Filter[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    field: schema['x-field'] ?? { widget: 'hidden' },
  }));
}

/** The filters that hold a value of their own, and so have a place in the URL. */
export function storedFilters(filters: Schema): [name: string, schema: Schema][] {
  return filtersOf(filters)
    .filter(({ field }) => !field.parts && field.computed === undefined)
    .map(({ name, schema }) => [name, schema]);
}

/** Drops what is not filled in, and the spaces around text. */
export function withoutEmpty(values: FilterValues): FilterValues {
  const filled = Object.entries(values).filter(([, value]) => !isEmpty(value));
  return Object.fromEntries(
    filled.map(([name, value]) => [name, typeof value === 'string' ? value.trim() : value]),
  );
}

/** The value that a filter's widget shows. */
export function valueOf({ name, field }: Filter, values: FilterValues): unknown {
  const parts = field.parts?.map((part) => readOwn(values, part));
  if (!parts) return readOwn(values, name);
  return parts.every(isEmpty) ? undefined : parts;
}

/** The values after a filter's widget has changed. */
export function withValue(
  { name, field }: Filter,
  values: FilterValues,
  value: unknown,
): FilterValues {
  const items = isList(value) ? value : [value];
  const parts = field.parts?.map((part, index): [string, unknown] => [part, items[index]]);
  return { ...values, ...Object.fromEntries(parts ?? [[name, value]]) };
}
