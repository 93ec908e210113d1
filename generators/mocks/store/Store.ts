import { isRecord, readOwn, type Json, type JsonObject } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { recordOf } from '../../compile/shapes.ts';
import { isKeyName } from '../names.ts';
import type { Resource } from '../routes/Route.ts';
import { Filler } from '../values/Filler.ts';
import { randomOf } from '../values/randomOf.ts';
import type { Links, Subject } from '../values/Subject.ts';
import type { Collection, Row } from './MockState.ts';

/** A plain value as text. Anything else has none. */
export const textOf = (value: unknown): string =>
  ['string', 'number', 'bigint', 'boolean'].includes(typeof value) ? String(value) : '';

/** One collection of a resource: finds its rows, and shows them in the shape of any schema. */
export class Store {
  readonly resource: Resource;
  readonly collection: Collection;
  readonly #filler: Filler;
  readonly #links: (store: Store) => Links;

  constructor(
    resource: Resource,
    collection: Collection,
    filler: Filler,
    links: (store: Store) => Links,
  ) {
    this.resource = resource;
    this.collection = collection;
    this.#filler = filler;
    this.#links = links;
  }

  get listed(): Row[] {
    return this.collection.rows.filter(({ status }) => status === 'listed');
  }

  subjectOf({ at, written }: Row): Subject {
    const { noun, shown, taken } = this.resource;
    return {
      ...{ noun, at, schemas: [...shown, ...taken], links: this.#links(this) },
      written: { ...this.collection.inherited, ...written },
    };
  }

  show(row: Row, schema: Schema): Json {
    return this.#filler.show(schema, this.subjectOf(row));
  }

  /** One of a row's own keys, by default the likeliest. */
  keyOf(row: Row, name = [...this.resource.keys.keys()][0]): Json | undefined {
    const schema = this.resource.keys.get(name ?? '');
    if (name === undefined || !schema) return undefined;
    const subject = { ...this.subjectOf(row), links: undefined };
    const shown = this.#filler.show(recordOf({ [name]: schema }), subject);
    return isRecord(shown) ? shown[name] : undefined;
  }

  /** The row with this value in one of the named keys. A deleted row is found last. */
  findBy(names: Iterable<string>, key: unknown): Row | undefined {
    const rows = this.collection.rows.toSorted(
      (a, b) => Number(a.status === 'deleted') - Number(b.status === 'deleted'),
    );
    for (const name of names) {
      const found = rows.find((row) => textOf(this.keyOf(row, name)) === textOf(key));
      if (found) return found;
    }
    return undefined;
  }

  /** A page may put any property of a row into a path, so after the keys the rest are tried. */
  find(key: unknown): Row | undefined {
    const [schema = {}] = this.resource.shown;
    return (
      this.findBy(this.resource.keys.keys(), key) ??
      this.collection.rows.find(
        (row) =>
          readOwn(row.written, ASKED_AS) === textOf(key) ||
          holds(this.show(row, schema), textOf(key)),
      )
    );
  }

  /** The row with a key, made up if it was never seen, so that any deep link leads somewhere. */
  findOrInvent(key: Json): Row {
    const found = this.find(key);
    if (found) return found;
    const [name = 'id'] = this.resource.keys.keys();
    const at = 10_000 + randomOf(textOf(key))(0, 9999);
    const row: Row = { at, written: { [name]: key, [ASKED_AS]: textOf(key) }, status: 'unlisted' };
    this.collection.rows.push(row);
    return row;
  }

  /** A new row comes first, where whoever made it will see it. */
  add(written: JsonObject): Row {
    const row: Row = { at: this.collection.nextAt++, written, status: 'listed' };
    this.collection.rows.unshift(row);
    return row;
  }
}

/** Holds the key that a made-up row was asked for by, which its schema may have no place for. */
const ASKED_AS = '{key}';

function holds(value: Json, key: string, name = 'id', depth = 0): boolean {
  if (!isRecord(value))
    return textOf(value) === key && (typeof value === 'string' || (isKeyName(name) && depth < 2));
  return (
    depth < 2 && Object.entries(value).some(([inner, part]) => holds(part, key, inner, depth + 1))
  );
}
