import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { isOpen, isPlain, propertiesOf } from '../../compile/shapes.ts';
import { findName, plainName, singular, wordsOf } from '../words.ts';

const IDS = ['id', 'uuid', 'sid', 'uid', 'pk', 'guid'];
const HANDLES = ['key', 'slug', 'code', 'name', 'alias', 'username', 'number'];
const TITLES =
  'displayname name title display label fullname friendlyname username subject summary email slug code key value'.split(
    ' ',
  );

function plainNames(row: Schema): string[] {
  return [...propertiesOf(row)]
    .filter(([, shape]) => isPlain(shape) || shape.oneOf)
    .map(([name]) => name);
}

/** The property that identifies a row of the collection called `noun`. */
export function findId(row: Schema, noun: string): string | undefined {
  const own = plainName(singular(noun));
  const lastWord = wordsOf(singular(noun)).at(-1) ?? '';
  const named = IDS.flatMap((id) => [own + id, lastWord + id]);
  return findName(plainNames(row), [...IDS, ...named]);
}

/** The expression for the value in `row` that an input takes, or undefined if rows lack it. */
export function findKey(row: Schema, input: string, noun: string): string | undefined {
  if (plainNames(row).length > 0 || !isOpen(row)) {
    const path = pathOfKey(row, input, noun);
    return path && pathExpression('row', path);
  }
  // With no row type there are only the likely names to go by.
  const handle = HANDLES.filter((one) => one === wordsOf(input).at(-1));
  return [...new Set([input, ...handle, 'id'])]
    .map((name) => pathExpression('row', [name]))
    .join(' ?? ');
}

/**
 * The path in a row of the value that an input takes: `petId` is `id`, and `project_name` is
 * `name`. The empty path is the row itself. Undefined means that the row does not have it.
 */
function pathOfKey(row: Schema, input: string, noun: string): string[] | undefined {
  if (isPlain(row)) return [];
  const words = wordsOf(input);
  const names = plainNames(row);

  const endings = words.map((_, start) => words.slice(start).join(''));
  const mentioned = words.filter((word) => IDS.includes(word) || HANDLES.includes(word));
  const found =
    findName(names, [...endings, ...mentioned]) ?? findId(row, noun) ?? findName(names, HANDLES);
  if (found !== undefined) return [found];

  const [wrapper] = [...propertiesOf(row)].filter(([name]) => /^meta(data)?$/.test(name));
  const inside = wrapper && findName(plainNames(wrapper[1]), [...endings, ...IDS, ...HANDLES]);
  return wrapper && inside !== undefined ? [wrapper[0], inside] : undefined;
}

/** The property that a person would know a record by. */
export function findTitle(record: Schema): string | undefined {
  const texts = [...propertiesOf(record)]
    .filter(([, { type }]) => type === 'string')
    .map(([name]) => name);
  return findName(texts, TITLES) ?? texts.find((name) => wordsOf(name).at(-1) === 'name');
}
