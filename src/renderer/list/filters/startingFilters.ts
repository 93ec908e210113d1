import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { isAbsent } from '../../../contract/json.ts';
import type { Schema } from '../../../contract/schema.ts';
import { startingValue } from '../../widgets/startingValue.ts';
import { filtersOf, withoutEmpty, withValue, type FilterValues } from './filterValues.ts';

/** The values that filters have until the person, or the URL, gives others. */
export function startingFilters(filters: Schema, scope: Scope, timeZone?: string): FilterValues {
  // A field with parts comes last, so that its value wins over the defaults of those parts.
  const all = filtersOf(filters);
  const ordered = [
    ...all.filter(({ field }) => !field.parts),
    ...all.filter(({ field }) => field.parts),
  ];

  const values = ordered.reduce<FilterValues>((form, filter) => {
    const { name, schema, field } = filter;
    const initial = field.initial && evaluate(field.initial, { ...scope, form }, name);
    const value = initial ?? startingValue(field, timeZone) ?? schema.default;
    return isAbsent(value) ? form : withValue(filter, form, value);
  }, {});
  return withoutEmpty(values);
}
