import {
  isAbsent,
  isEmpty,
  isList,
  isRecord,
  type Json,
  type JsonObject,
} from '../../../src/contract/json.ts';
import type { Sorting } from '../../../src/contract/wire/profile.ts';
import { isKeyName, valueNamed, wordsOf } from '../names.ts';
import type { Route } from '../routes/Route.ts';
import { textOf } from '../store/Store.ts';
import { propertyNamed } from '../values/propertyNamed.ts';

type Test = (record: Json) => boolean;

const SEARCH = /^(q|query|search|keywords?|term|search ?(term|text|query))$/;
const LEAST = /^(min|start|from|since|after) | (min|start|from|since|after|gte?)$/;
const MOST = /^(max|end|to|until|before) | (max|end|to|until|before|lte?)$/;
const collator = new Intl.Collator('en', { numeric: true });

const fieldOf = (record: Json | undefined, path: string): Json | undefined =>
  path
    .split('.')
    .reduce((holder, name) => (isRecord(holder) ? valueNamed(holder, name) : undefined), record);

/** The plain values in a value. Those of a record are its key, its name and the like. */
const partsOf = (value: Json | undefined): Json[] =>
  isAbsent(value)
    ? []
    : typeof value === 'object'
      ? Object.values(value).flatMap(partsOf)
      : [value];

function compare(a: Json | undefined, b: Json | undefined): number {
  if (typeof a === 'number' && !Number.isNaN(Number(b))) return a - Number(b);
  const text = (value: Json | undefined): string =>
    textOf(fieldOf(value, 'name') ?? partsOf(value)[0]);
  return collator.compare(text(a), text(b));
}

/** A test for each input that names a property of the rows, a bound on one, or a search. */
export function filtersOf({ style, record, operation }: Route, input: JsonObject): Test[] {
  const own = [
    ...Object.entries<unknown>({ ...style?.paging }).flatMap(([part, name]) =>
      part === 'by' ? [] : [name],
    ),
    ...[style?.sorting?.key, style?.sorting?.direction],
    ...operation.parameters.filter((one) => one.in !== 'query').map((one) => one.input ?? one.name),
  ];
  const has = (name: string): boolean => propertyNamed(record, name) !== undefined;

  return Object.entries(input).flatMap(([name, value]): Test[] => {
    if (own.includes(name) || isEmpty(value) || isRecord(value)) return [];
    const wanted = (isList(value) ? value : [value]).map((one) => textOf(one).toLowerCase());
    const matches = (found: Json | undefined, isExact: boolean): boolean =>
      partsOf(found).some((part) => {
        const text = textOf(part).toLowerCase();
        const isLoose = !isExact && typeof part === 'string';
        return wanted.some((one) => (isLoose ? text.includes(one) : text === one));
      });
    const words = wordsOf(name).join(' ');
    if (has(name)) {
      const schema = propertyNamed(record, name);
      const isExact = isKeyName(name) || schema?.enum !== undefined || schema?.type === 'object';
      return [(row) => matches(fieldOf(row, name), isExact)];
    }
    if (SEARCH.test(words))
      return [
        (row) =>
          isRecord(row) &&
          Object.values(row).some((part) => typeof part === 'string' && matches(part, false)),
      ];
    const linked = words.replace(/ ids?$/, '');
    if (has(linked))
      return [(row) => matches(fieldOf(row, `${linked}.id`) ?? fieldOf(row, linked), true)];
    return [LEAST, MOST].flatMap((bound): Test[] => {
      const bounded = words.replace(bound, '');
      if (!has(bounded)) return [];
      return [(row) => isWithin(fieldOf(row, bounded), value, bound === LEAST ? 1 : -1)];
    });
  });
}

/** A day as a bound takes in all of that day's times. */
function isWithin(found: Json | undefined, bound: Json, way: number): boolean {
  const cut =
    typeof found === 'string' && /^\d{4}-\d\d-\d\d$/.test(textOf(bound))
      ? found.slice(0, 10)
      : found;
  return compare(cut, bound) * way >= 0;
}

/** The order that a call asks for, if it asks for one. */
export function orderOf(
  sorting: Sorting | undefined,
  input: JsonObject,
): ((a: Json, b: Json) => number) | undefined {
  const asked = textOf(sorting && [input[sorting.key]].flat()[0]);
  if (!sorting || asked === '') return undefined;
  const by = (key: string, way: number) => (a: Json, b: Json) =>
    compare(fieldOf(a, key), fieldOf(b, key)) * way;
  if (sorting.direction !== undefined) {
    return by(asked, textOf(input[sorting.direction]) === sorting.descending ? -1 : 1);
  }
  // The longer pattern first, as `{key}` alone fits anything.
  const ways = [
    [sorting.descending, -1],
    [sorting.ascending, 1],
  ] as const;
  for (const [pattern, way] of ways.toSorted(([a], [b]) => b.length - a.length)) {
    const [before = '', after = ''] = pattern.split('{key}');
    if (!asked.startsWith(before) || !asked.endsWith(after)) continue;
    return by(asked.slice(before.length, asked.length - after.length), way);
  }
  return by(asked, 1);
}
