import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { isPlain, itemOf, propertiesOf } from '../../compile/shapes.ts';
import type { DetailSource, TableSource } from '../../language/block.ts';
import type { DisplaySource } from '../../language/display.ts';
import { findId, findTitle } from '../infer/findKey.ts';
import { humanise, plainName, wordsOf } from '../words.ts';
import type { Planner } from './Planner.ts';

type Entry = [name: string, source: DisplaySource];

const FEWEST_COLUMNS = 3;
const MOST_COLUMNS = 6;
const SECRET = /^(password|secret|passphrase|token)$/;
const LONG = /^(description|body|content|notes?|comments?|text|html|url|uri|href|links?|self)$/;
const WRAPPING = /^(code|msg|message|status|success|ok|meta|links|requestid|timestamp)$/;

const isShown = (name: string, { writeOnly, format }: Schema): boolean =>
  !writeOnly && format !== 'password' && format !== 'binary' && !/password/i.test(name);

/** The path of the record in an answer such as `{article: {…}}` or `{code, data: {…}}`. */
export function unwrap(answer: Schema): { path: string[]; record: Schema } {
  const [only, ...others] = [...propertiesOf(answer)].filter(
    ([name]) => !WRAPPING.test(plainName(name)),
  );
  const isWrapper =
    only && others.length === 0 && (only[1].type ?? 'object') === 'object' && !only[1].oneOf;
  return isWrapper ? { path: [only[0]], record: only[1] } : { path: [], record: answer };
}

/** A related record is shown by its name, and a list of them by theirs. */
function byTitle(planner: Planner, root: string, name: string, shape: Schema): Entry | undefined {
  const title = findTitle(shape.type === 'array' ? itemOf(shape) : shape);
  if (title === undefined || `${name}${title}`.includes('.')) return undefined;
  if (shape.type !== 'array')
    return [`${name}.${title}`, { label: planner.text('fields', humanise(name)) }];
  return [name, { value: `pluck(${pathExpression(root, [name])}, ${JSON.stringify(title)})` }];
}

/** The few properties that best tell one row from another. Undefined if the contract has none. */
export function planColumns(planner: Planner, row: Schema, noun: string): TableSource['columns'] {
  if (isPlain(row)) return { value: { value: 'row' } };
  const [id, title] = [findId(row, noun), findTitle(row)];

  const rank = (name: string, shape: Schema): number => {
    const last = wordsOf(name).at(-1) ?? '';
    if (name === title) return 10;
    if (name === id) return shape.type === 'integer' ? 9 : title === undefined ? 8 : 1;
    if (shape.enum ?? /^(status|state|type)$/.test(last)) return 7;
    if (LONG.test(last) || SECRET.test(last) || shape.format === 'uri') return 1;
    if (/^(id|uuid|sid|slug|display)$/.test(last) || shape.type === 'array') return 2;
    return (
      (row.required?.includes(name) ? 5 : 4) + (/name|date|created|start/i.test(name) ? 0.5 : 0)
    );
  };
  const candidates = [...propertiesOf(row)].flatMap(([name, shape]) => {
    const isCell = isPlain(shape.type === 'array' ? itemOf(shape) : shape);
    const entry: Entry | undefined = isCell ? [name, {}] : byTitle(planner, 'row', name, shape);
    return entry && isShown(name, shape) ? [{ name, entry, rank: rank(name, shape) }] : [];
  });

  const best = candidates
    .toSorted((a, b) => b.rank - a.rank)
    .filter((one, index) => index < FEWEST_COLUMNS || one.rank > 1)
    .slice(0, MOST_COLUMNS);
  const leading = best
    .filter(({ name }) => name === id || name === title)
    .sort((a) => (a.name === id ? -1 : 1));
  const chosen = new Set([...leading, ...candidates.filter((one) => best.includes(one))]);
  const entries = [...chosen].map(
    ({ name, entry: [key, source] }) =>
      [key, name === title ? { ...source, card: 'title' as const } : source] as const,
  );
  const nested = [...propertiesOf(row).keys()]
    .slice(0, MOST_COLUMNS)
    .map((name) => [name, {}] as const);
  return nested.length === 0
    ? undefined
    : Object.fromEntries(entries.length > 0 ? entries : nested);
}

/** The `record` and `items` of a detail that shows an answer, which expressions read as `root`. */
export function planDetail(
  planner: Planner,
  answer: Schema,
  root: string,
): Pick<DetailSource, 'record' | 'items'> {
  const { path, record } = unwrap(answer);
  const from = root === 'data' && path.length === 0 ? {} : { record: pathExpression(root, path) };
  if (isPlain(record) || record.type === 'array')
    return { ...from, items: { result: { value: 'data' } } };

  const properties = [...propertiesOf(record)];
  const entries = properties
    .filter(([name, shape]) => isShown(name, shape))
    .flatMap(([name, shape]) => entriesFor(planner, name, shape));
  const isDefault =
    entries.length === properties.length &&
    entries.every(([, one]) => Object.keys(one).length === 0);
  return isDefault ? from : { ...from, items: Object.fromEntries(entries) };
}

/** A small object that is no record of its own, such as an address, is shown field by field. */
function entriesFor(planner: Planner, name: string, shape: Schema): Entry[] {
  const inside = [...propertiesOf(shape)];
  const isRelated =
    shape.type === 'array' || findId(shape, name) !== undefined || inside.length <= 2;
  const titled = isRelated ? byTitle(planner, 'data', name, shape) : undefined;
  if (titled) return [titled];

  const isSmall =
    inside.length > 0 &&
    inside.length <= 8 &&
    inside.every(([key, one]) => isPlain(one) && !`${name}${key}`.includes('.'));
  if (!isSmall) return [[name, {}]];
  return inside
    .filter(([key, one]) => isShown(key, one))
    .map(([key]) => [
      `${name}.${key}`,
      { label: planner.text('fields', humanise(`${name} ${key}`)) },
    ]);
}
