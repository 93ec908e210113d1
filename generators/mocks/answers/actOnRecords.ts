import {
  isAbsent,
  isList,
  isRecord,
  readPath,
  type Json,
  type JsonObject,
} from '../../../src/contract/json.ts';
import { isPlain, propertiesOf, shapeAt } from '../../compile/shapes.ts';
import { plainName, valueNamed } from '../names.ts';
import type { Route } from '../routes/Route.ts';
import type { Row } from '../store/MockState.ts';
import { textOf, type Store } from '../store/Store.ts';
import { coerce } from '../values/samplePlain.ts';
import { withValueAt, type Outcome } from './Outcome.ts';
import type { Call } from './readRequest.ts';

/** Reads, creates, changes or deletes the records of a call. Undefined if one has been deleted. */
export function actOnRecords(route: Route, store: Store, call: Call): Outcome | undefined {
  const work = valuesOf(route, call).flatMap((values) =>
    rowsFor(route, store, call, values).map((row) => ({ row, values })),
  );
  if (work.some(({ row }) => row.status === 'deleted')) return undefined;
  for (const { row, values } of work) {
    if (route.action === 'create' || route.action === 'update') write(route, store, row, values);
    if (route.action !== 'delete') continue;
    if (row === store.collection.single) row.written = {};
    else row.status = 'deleted';
  }

  const rows = work.map(({ row }) => row);
  const [first = store.collection.single] = rows;
  const key = store.keyOf(first);
  const headers: Record<string, string> = {};
  if (route.action === 'create' && key !== undefined) {
    headers.location = `${call.url.pathname.replace(/\/$/, '')}/${encodeURIComponent(textOf(key))}`;
  }
  const show = (row: Row): Json => {
    // The plain answer to a create is usually the new record's key.
    const made = route.action === 'create' && isPlain(route.record) ? key : undefined;
    const record =
      (made === undefined ? undefined : coerce(made, route.record)) ??
      store.show(row, route.record);
    if (route.path.length === 0 || route.data.type === 'array')
      return withValueAt({}, route.path, record);
    return withValueAt(store.show(row, route.data), route.path, record);
  };
  return { data: route.data.type === 'array' ? rows.map(show) : show(first), headers };
}

/** What a call says of each of its records: one, or several if its body is a list. */
function valuesOf({ operation, bodyPath, action }: Route, { input, body }: Call): JsonObject[] {
  const inQuery = operation.parameters
    .filter((one) => one.in === 'query')
    .flatMap(({ name, input: key = name }) =>
      input[key] === undefined ? [] : [[name, input[key]] as const],
    );
  return (isList(body) ? body : [body]).map((item) => {
    const record = readPath(item, bodyPath);
    const fields = isRecord(record)
      ? (record as JsonObject)
      : action === 'delete' && item
        ? { id: item }
        : {};
    return { ...Object.fromEntries(inQuery), ...fields };
  });
}

function rowsFor(route: Route, store: Store, { input }: Call, values: JsonObject): Row[] {
  if (route.key !== undefined)
    return [input[route.key] ?? ''].flat().map((key) => store.findOrInvent(key));
  const names = [...store.resource.keys.keys()];
  if (route.action === 'create') {
    // To save a record with a key that is taken is to replace that record.
    const [name = ''] = names;
    const key = /id$/i.test(name) ? valueNamed(values, name) : undefined;
    const taken = isAbsent(key) ? undefined : store.findBy([name], key);
    return [taken && taken.status !== 'deleted' ? taken : store.add(blanksOf(route, store))];
  }
  const hasRecords = store.resource.isListed || store.resource.parameters.size > 0;
  const isRpc = hasRecords || route.action === 'read';
  const keys = (isRpc ? [...names.flatMap((name) => [name, `${name}s`]), 'id', 'ids'] : [])
    .map((name) => valueNamed(values, name))
    .find((key) => !isAbsent(key));
  return keys === undefined
    ? [store.collection.single]
    : [keys].flat().map((key) => store.findOrInvent(key));
}

/** What could have been given and was not: its default, or else nothing, and never a sample. */
function blanksOf({ operation, bodyPath }: Route, { resource }: Store): JsonObject {
  const parameters = operation.parameters.map(({ name, input = name }) => input);
  const fields = [...propertiesOf(shapeAt(operation.input, bodyPath.join('.')) ?? {})].filter(
    ([name, { readOnly }]) => !readOnly && !parameters.includes(name) && !resource.keys.has(name),
  );
  return Object.fromEntries(fields.map(([name, schema]) => [name, schema.default ?? null]));
}

function write(route: Route, store: Store, row: Row, values: JsonObject): void {
  const replaces = route.operation.method === 'PUT' && route.operation.bodyInput === undefined;
  const all = [row.written, replaces ? blanksOf(route, store) : {}, values].flatMap((one) =>
    Object.entries(one),
  );
  row.written = Object.fromEntries(
    new Map(all.map((entry) => [plainName(entry[0]), entry])).values(),
  );
}
