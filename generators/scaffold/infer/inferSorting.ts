import type { Schema } from '../../../src/contract/schema.ts';
import type { Sorting } from '../../../src/contract/wire/profile.ts';
import { itemOf } from '../../compile/shapes.ts';
import { findName } from '../words.ts';

const KEY = [
  ...'sort sortby sortfield sortkey sortcolumn sortproperty sorting'.split(' '),
  ...'orderby ordering orderfield orderbycolumn prop order'.split(' '),
];
const DIRECTION = 'sortorder sortdirection sortdir direction dir orderdirection order sort'.split(
  ' ',
);

const ASCENDING = /^asc(end(ing)?)?$/i;
const DESCENDING = /^desc(end(ing)?)?$/i;
const WITH_DIRECTION = /^(.+?)([_,:. -])(desc(?:ending)?)$/i;

const valueOf = (schema: Schema = {}): Schema =>
  schema.type === 'array' ? itemOf(schema) : schema;
const choicesOf = (schema?: Schema): string[] | undefined =>
  valueOf(schema).enum?.filter((value) => typeof value === 'string');

/** How an operation sorts, if its inputs show a way to sort in both directions. */
export function inferSorting(inputs: Map<string, Schema>): Sorting | undefined {
  const names = [...inputs.keys()].filter((name) => valueOf(inputs.get(name)).type === 'string');
  const isDirection = (name: string): boolean =>
    choicesOf(inputs.get(name))?.some((value) => DESCENDING.test(value)) ?? false;

  const key = findName(
    names.filter((name) => !isDirection(name)),
    KEY,
  );
  if (key === undefined) return undefined;
  const others = names.filter((name) => name !== key);
  const direction = others.find(isDirection) ?? findName(others, DIRECTION);
  if (direction === undefined) return patternsOf(key, inputs.get(key) ?? {});

  const choices = choicesOf(inputs.get(direction)) ?? ['asc', 'desc'];
  const ascending = choices.find((value) => ASCENDING.test(value));
  const descending = choices.find((value) => DESCENDING.test(value));
  return ascending && descending ? { key, direction, ascending, descending } : undefined;
}

/** With one input, the direction is written into the key: `-name`, `name,desc` or `NAME_DESC`. */
function patternsOf(key: string, schema: Schema): Sorting | undefined {
  const signed = { key, ascending: '{key}', descending: '-{key}' };
  const suffixed = (separator: string, descending = 'desc'): Sorting => {
    const ascending = descending
      .replace('desc', 'asc')
      .replace('DESC', 'ASC')
      .replace('Desc', 'Asc');
    return {
      key,
      ascending: `{key}${separator}${ascending}`,
      descending: `{key}${separator}${descending}`,
    };
  };

  const choices = choicesOf(schema);
  if (choices) {
    const [, , separator, descending] =
      choices.map((one) => WITH_DIRECTION.exec(one)).find(Boolean) ?? [];
    if (separator !== undefined) return suffixed(separator, descending);
    return choices.some((value) => value.startsWith('-')) ? signed : undefined;
  }

  const hint = JSON.stringify([schema.description, schema.examples, schema.default]);
  const separator = /\w\(?([,:])\(?(asc|desc)\b/i.exec(hint)?.[1];
  if (separator !== undefined) return suffixed(separator);
  if (key.startsWith('$')) return suffixed(' ');
  // An input called `order` with nothing said about it is as likely to be a record's number.
  return key.toLowerCase() === 'order' && !/sort|order by/i.test(hint) ? undefined : signed;
}
