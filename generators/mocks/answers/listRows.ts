import { isRecord, mapValues, splitPath, type Json } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { ANYWHERE, type ListStyle } from '../../../src/contract/wire/profile.ts';
import { shapeAt, stepInto } from '../../compile/shapes.ts';
import { plainName } from '../names.ts';
import type { Route } from '../routes/Route.ts';
import type { Store } from '../store/Store.ts';
import { coerce } from '../values/samplePlain.ts';
import { withValueAt, type Outcome } from './Outcome.ts';
import type { Call } from './readRequest.ts';
import { filtersOf, orderOf } from './selectRows.ts';
import { windowOf, type Window } from './windowOf.ts';

/** One page of a collection, filtered and sorted, in the style in which its operation lists. */
export function listRows(
  route: Route,
  style: ListStyle,
  store: Store,
  { input, url }: Call,
): Outcome {
  const { operation, record, data: schema } = route;
  const window = windowOf(style.paging, operation, input, url);
  const { offset, size } = window;
  const filters = filtersOf(route, input);
  const order = orderOf(style.sorting, input);

  let rows: Json[];
  let total: number;
  if (order ?? filters.length > 0) {
    const all = store.listed.map((row) => store.show(row, record));
    const matching = all.filter((row) => filters.every((test) => test(row)));
    rows = (order ? matching.sort(order) : matching).slice(offset, offset + size);
    total = matching.length;
  } else {
    rows = store.listed.slice(offset, offset + size).map((row) => store.show(row, record));
    total = store.listed.length;
  }
  if (record.type !== 'object' && style.paging.by === 'none') rows = [...new Set(rows)];
  rows = rows.slice(0, shapeAt(schema, route.path.join('.'))?.maxItems);

  const next = offset + size < total ? offset + size : undefined;
  const frame =
    route.path.length === 0
      ? null
      : store.show({ ...store.collection.single, written: {} }, schema);
  let data = withValueAt(
    withFigures(frame, schema, figuresOf(window, total, rows.length)),
    route.path,
    rows,
  );
  if (style.total !== undefined && route.path.length > 0) {
    const path =
      style.total === ANYWHERE ? [...route.path.slice(0, -1), 'total'] : splitPath(style.total);
    const counted = shapeAt(schema, path.join('.'));
    if (counted) data = withValueAt(data, path, coerce(total, counted) ?? total);
  }
  if (style.paging.by === 'cursor') {
    const cursor = cursorAt(
      next,
      shapeAt(schema, style.paging.next) ?? {},
      style.paging.next,
      window,
    );
    data = withValueAt(data, splitPath(style.paging.next), cursor);
  }
  return { data, isList: true, headers: headersOf(route, style, window, total) };
}

function cursorAt(
  next: number | undefined,
  schema: Schema,
  name: string,
  { urlAt }: Window,
): Json | undefined {
  if (next === undefined) return schema.nullable ? null : undefined;
  if (schema.type === 'integer' || schema.type === 'number') return next;
  return /ur[il]|link|href/i.test(`${schema.format ?? ''} ${name}`) ? urlAt(next) : String(next);
}

/** What the usual properties beside a list's rows should say, by their names. */
function figuresOf(
  { offset, size, first, urlAt }: Window,
  total: number,
  count: number,
): [RegExp, Json][] {
  const hasNext = offset + size < total;
  return [
    [/^(total(count|elements|items|records|results)?|count)$/, total],
    [/^(totalpages|pages|pagecount)$/, Math.ceil(total / Math.min(size, total || 1))],
    [/^(page|pagenumber|pageindex|pageno|currentpage|number)$/, Math.floor(offset / size) + first],
    [/^(size|pagesize|perpage|limit)$/, Number.isFinite(size) ? size : count],
    [/^offset$/, offset],
    [/^(hasmore|hasnext(page)?)$/, hasNext],
    [/^last$/, !hasNext],
    [/^first$/, offset === 0],
    [/^empty$/, count === 0],
    [/^next(page)?(url)?$/, hasNext ? urlAt(offset + size) : null],
    [/^prev(ious)?(page)?(url)?$/, offset > 0 ? urlAt(Math.max(offset - size, 0)) : null],
  ];
}

function withFigures(frame: Json, schema: Schema, figures: [RegExp, Json][]): Json {
  if (!isRecord(frame)) return frame;
  return mapValues(frame, (value, name) => {
    const inner = stepInto(schema, name) ?? {};
    if (isRecord(value)) return name === 'summary' ? value : withFigures(value, inner, figures);
    const figure = figures.find(([pattern]) => pattern.test(plainName(name)))?.[1];
    if (figure === null && inner.nullable) return null;
    return (figure === undefined ? undefined : coerce(figure, inner)) ?? value;
  });
}

function headersOf(
  { operation }: Route,
  style: ListStyle,
  window: Window,
  total: number,
): Record<string, string> {
  const { offset, size, urlAt } = window;
  const declared = operation.answers[operation.successStatus]?.headers ?? [];
  const headers: Record<string, string> = {};
  const counted = style.totalHeader ?? declared.find((name) => /total(-count)?$/.test(name));
  if (counted !== undefined) {
    const range = `items ${offset}-${Math.max(Math.min(offset + size, total) - 1, 0)}/${total}`;
    headers[counted] = /range/i.test(counted) ? range : String(total);
  }
  if ((style.paging.by === 'link' || declared.includes('link')) && offset + size < total) {
    headers.link = `<${urlAt(offset + size)}>; rel="next"`;
  }
  return headers;
}
