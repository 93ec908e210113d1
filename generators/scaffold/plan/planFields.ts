import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { isPlain, itemOf, propertiesOf } from '../../compile/shapes.ts';
import type { FieldSource, FieldsSource } from '../../language/field.ts';
import type { Endpoint } from '../infer/classify.ts';
import { findId, findTitle } from '../infer/findKey.ts';
import { findName, plainName, wordsOf } from '../words.ts';
import { askedInputs } from './inputs.ts';
import { planLookup } from './planLookup.ts';
import type { Planner } from './Planner.ts';

const WIDGET_BY_WORD = new Map([
  ...['password', 'secret', 'passphrase'].map((word) => [word, 'password'] as const),
  ...['description', 'notes', 'comment', 'comments', 'body', 'bio'].map(
    (word) => [word, 'longText'] as const,
  ),
]);

/**
 * A form's fields, or undefined where all the inputs as they are will do. `given` come from
 * elsewhere, and `record` is the shape of what the form edits.
 */
export function planFields(
  planner: Planner,
  endpoint: Endpoint,
  given: string[],
  record?: Schema,
): FieldsSource | undefined {
  const { input, body, parameters } = endpoint.operation;
  if (input.oneOf) return undefined;

  const stored = propertiesOf(record ?? {});
  // A record's own ID goes back as it was loaded, and is nothing to edit.
  const id = record && findName(stored.keys(), ['id']);
  // Some contracts repeat a list's filters on each of its operations.
  const inQuery = record && body ? parameters.map((one) => one.input ?? one.name) : [];
  const isLeftOut = (name: string): boolean =>
    name === id ||
    given.includes(name) ||
    (inQuery.includes(name) && !input.required?.includes(name));
  const asked = [...askedInputs(endpoint)].filter(([name]) => !isLeftOut(name));
  const fields = asked.map(([name, schema]): [string, FieldSource] => {
    const field = planLookup(planner, endpoint, name, schema) ?? planWidget(name, schema);
    return [name, record ? withStored(field, name, schema, record, asked.length === 1) : field];
  });

  const all = [...propertiesOf(input)].filter(
    ([name, one]) => !one.readOnly && !given.includes(name),
  );
  const isDefault =
    all.length === fields.length && fields.every(([, one]) => Object.keys(one).length === 0);
  return isDefault ? undefined : Object.fromEntries(fields);
}

function planWidget(
  name: string,
  { type, format, enum: choices, const: constant }: Schema,
): FieldSource {
  const widget = WIDGET_BY_WORD.get(wordsOf(name).at(-1) ?? '');
  const isPlainText = type === 'string' && (format ?? choices ?? constant) === undefined;
  return widget && isPlainText ? { widget } : {};
}

/** Many APIs answer with `site: {id, name}` where they take `site: 3` or `siteId: 3`. */
function withStored(
  field: FieldSource,
  name: string,
  schema: Schema,
  record: Schema,
  isOnly: boolean,
): FieldSource {
  const stored = propertiesOf(record);
  const stem = findName(stored.keys(), [
    wordsOf(name)
      .filter((word) => !/^ids?$/.test(word))
      .join(''),
  ]);
  const respelt = findName(stored.keys(), [plainName(name)]);
  const source = stored.has(name) ? name : (respelt ?? stem);
  const kept = stored.get(source ?? '');
  if (source === undefined || !kept) {
    // A body such as `{article: {…}}` wraps the whole record.
    const wraps = isOnly && [...propertiesOf(schema).keys()].some((inside) => stored.has(inside));
    return wraps ? { ...field, from: 'data' } : field;
  }

  const isList = schema.type === 'array' && kept.type === 'array';
  const [sent, loaded] = isList ? [itemOf(schema), itemOf(kept)] : [schema, kept];
  // `FriendlyName` is written, and `friendly_name` is read.
  if (source !== name && source === respelt && sent.type === loaded.type)
    return { ...field, from: pathExpression('data', [source]) };
  const key =
    findId(loaded, source) ??
    findName(propertiesOf(loaded).keys(), ['value', 'key', 'code', 'name']) ??
    [...propertiesOf(loaded).keys()].find((inside) => wordsOf(inside).at(-1) === 'value');
  if (!isPlain(sent)) return field;
  // A record with no plain value to stand for it is nothing that this field could show.
  if (key === undefined) return loaded.type === 'object' ? { ...field, from: 'null' } : field;

  const holder = pathExpression('data', [source]);
  if (isList) return { ...field, from: `${holder} && pluck(${holder}, ${JSON.stringify(key)})` };
  const title = findTitle(loaded);
  const { options } = field;
  const current =
    typeof options === 'object' && title !== undefined && pathExpression(holder, [title]);
  return {
    ...field,
    ...(current && { options: { ...options, current } }),
    from: pathExpression(holder, [key]),
  };
}
