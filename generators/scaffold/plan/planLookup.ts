import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { itemOf, propertiesOf } from '../../compile/shapes.ts';
import type { FieldSource } from '../../language/field.ts';
import { isListingName, type Endpoint } from '../infer/classify.ts';
import { findId, findTitle } from '../infer/findKey.ts';
import { literalsOf } from '../infer/segments.ts';
import { findName, plainName, singular, wordsOf } from '../words.ts';
import { askedInputs } from './inputs.ts';
import type { Planner } from './Planner.ts';

export const SEARCH_INPUTS = [
  'q',
  'search',
  'query',
  'keyword',
  'keywords',
  'searchterm',
  'term',
  'name',
];

const KEY_WORD = /^(ids?|uuids?|sids?)$/;
const isNumber = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

/** What a list is a list of: `pet` for `/pets` and for `/pet/search`. */
export function nounOf({ segments }: Endpoint): string {
  return singular(literalsOf(segments).findLast((step) => !isListingName(wordsOf(step))) ?? '');
}

/** The choices for a foreign key, if the contract has a list of what it refers to. */
export function planLookup(
  planner: Planner,
  owner: Endpoint,
  name: string,
  schema: Schema,
): FieldSource | undefined {
  const value = schema.type === 'array' ? itemOf(schema) : schema;
  const words = wordsOf(name);
  const isNamedAsKey = KEY_WORD.test(words.at(-1) ?? '');
  // Without "ID" in its name, only a whole number is taken for one: `site: 3`.
  if (
    value.enum ||
    !(isNamedAsKey ? value.type === 'string' || isNumber(value) : value.type === 'integer')
  ) {
    return undefined;
  }

  const wanted = wordsOf(singular((isNamedAsKey ? words.slice(0, -1) : words).join(' ')));
  const list = findList(planner, owner, wanted, isNamedAsKey);
  const row = list?.list?.row ?? {};
  const key = list && findId(row, nounOf(list));
  if (!list || key === undefined || isNumber(propertiesOf(row).get(key) ?? {}) !== isNumber(value))
    return undefined;

  const searchable = [...askedInputs(list)].filter(([, { type }]) => type === 'string');
  const search = findName(
    searchable.map(([input]) => input),
    SEARCH_INPUTS,
  );
  const isPaged = list.list?.style.paging.by !== 'none';
  const label = labelOf(row, key);
  return {
    ...(isPaged && search === undefined && { widget: 'search' }),
    options: {
      call: list.operation.id,
      search,
      value: key === 'id' ? undefined : pathExpression('option', [key]),
      label: label === 'option.name' ? undefined : label,
    },
  };
}

/** The list that a name refers to. Offering the wrong records would be worse than offering none. */
function findList(
  { lookups }: Planner,
  owner: Endpoint,
  wanted: string[],
  isKey: boolean,
): Endpoint | undefined {
  const own = literalsOf(owner.segments);
  const nearness = (list: Endpoint): number =>
    literalsOf(list.segments).findIndex((step, index) => step !== own[index]) >>> 0;
  const called = (name: string): Endpoint[] =>
    lookups
      .filter((list) => plainName(nounOf(list)) === name)
      .sort((a, b) => nearness(b) - nearness(a));

  // A site's `group` is a site group, and its `parent` is a site.
  const name = wanted.join('');
  const noun = plainName(nounOf(owner));
  const [qualified] = called(name === 'parent' ? noun : noun + name);
  if (qualified) return qualified;

  // `defaultOwnerId` refers to an owner too.
  const endings = isKey ? wanted.map((_, start) => wanted.slice(start).join('')) : [name];
  const [found] = endings.flatMap(called);
  if (!found || isKey || nearness(found) > 0) return found;
  const hasRivals = lookups.some((list) => list !== found && wordsOf(nounOf(list)).at(-1) === name);
  return hasRivals ? undefined : found;
}

function labelOf(row: Schema, key: string): string {
  const read = (name: string): string => pathExpression('option', [name]);
  const [first, last] = ['firstname', 'lastname'].map((one) =>
    findName(propertiesOf(row).keys(), [one]),
  );
  if (first !== undefined && last !== undefined)
    return `join([${read(first)}, ${read(last)}], ' ')`;
  return read(findTitle(row) ?? key);
}
