import { isList, isRecord, type Json, type JsonObject } from '../../../src/contract/json.ts';
import { resolveSchema, type Schema } from '../../../src/contract/schema.ts';
import { isPlain, recordOf } from '../../compile/shapes.ts';
import { nounOf, valueNamed } from '../names.ts';
import { chooseBranch } from './chooseBranch.ts';
import { isSameKind, narrow } from './narrow.ts';
import { propertyNamed } from './propertyNamed.ts';
import { coerce, samplePlain } from './samplePlain.ts';
import type { Spot } from './Spot.ts';
import type { Links, Subject } from './Subject.ts';

/** Below this depth only what is required is filled in, and below the next nothing is. */
const FULL_DEPTH = 4;
const MOST_DEPTH = 24;

interface Place extends Spot {
  depth: number;
  /** The other schemas of the same value. */
  others: readonly Schema[];
  links?: Links | undefined;
}

/** Makes values that are valid for a schema, out of what was given and samples for the rest. */
export class Filler {
  readonly #root: Schema;

  constructor(schemas: readonly Schema[]) {
    const definitions = schemas.flatMap(({ $defs = {} }) => Object.entries($defs));
    this.#root = { $defs: Object.fromEntries(definitions) };
  }

  /** A record in the shape of a schema. */
  show(schema: Schema, subject: Subject, depth = 0, others: readonly Schema[] = []): Json {
    const { name = '', noun, at, links, written, schemas } = subject;
    const place = { name, noun, at, depth, links, others: [...schemas, ...others] };
    const own = chooseBranch(this.#open(schema), (one) => this.#open(one), at, written);
    return own.type === 'object'
      ? this.#object(own, place, written, false)
      : this.#fill(own, place);
  }

  #open(schema: Schema): Schema {
    return resolveSchema(schema, this.#root);
  }

  #fill(declared: Schema, outer: Place, given?: Json): Json {
    const opened = this.#open(declared);
    // A schema that contains itself is followed once, and then cut as short as it allows.
    const depth = declared.$ref ? Math.max(outer.depth, FULL_DEPTH - 1) + 1 : outer.depth;
    const place = { ...outer, depth };
    const mayEnd = given === undefined && declared.$ref !== undefined && outer.depth > FULL_DEPTH;
    if (depth > MOST_DEPTH || (opened.nullable && (given === null || mayEnd))) return null;

    const schema = chooseBranch(opened, (one) => this.#open(one), place.at, given, mayEnd);
    if (schema.const !== undefined) return schema.const;
    if (schema.type === 'array') return this.#array(schema, place, given ?? undefined);
    if (schema.type === 'object') return this.#nested(schema, place, given ?? undefined);
    if (schema.type === undefined && !schema.enum) {
      const typed = place.others.find((other) => other.type !== undefined);
      if (given !== undefined) return given;
      if (typed) return this.#fill(typed, place);
    }
    const plain = isRecord(given) ? given.id : given;
    return (
      (plain === undefined ? undefined : coerce(plain, schema)) ??
      place.links?.keyFor(place.name, schema, place.at) ??
      samplePlain(schema, this.#alike(schema, place), place)
    );
  }

  /** Of a choice, only a branch that alone is of the right kind says anything certain. */
  #alike(schema: Schema, { others }: Place): Schema[] {
    return others.flatMap((other) => {
      const opened = this.#open(other);
      const branches = opened.oneOf?.map((branch) => this.#open(branch)) ?? [opened];
      const alike = branches.filter((branch) => isSameKind(branch, schema));
      return alike.length === 1 ? alike : [];
    });
  }

  #nested(schema: Schema, place: Place, given: Json | undefined): Json {
    const inside = { ...place, noun: nounOf(place.name) || place.noun, links: undefined };
    if (isRecord(given)) return this.#object(schema, inside, given, true);
    const linked = schema.properties && place.links?.recordFor(place.name, place.at, given);
    if (linked) return this.show(schema, linked, place.depth, place.others);
    // What is written as a plain value is often read as `{value, label}` or `{id, name}`.
    const parts: JsonObject = given === undefined ? {} : { id: given, value: given, label: given };
    const holders = Object.keys(schema.properties ?? {}).filter((name) => /value$/i.test(name));
    const written = place.others
      .filter(isPlain)
      .map((plain) => recordOf(Object.fromEntries(holders.map((name) => [name, plain]))));
    const others = [...place.others, ...written];
    return this.#object(schema, { ...inside, others }, schema.properties ? parts : {}, false);
  }

  /** What a `whole` value leaves out is left out here too, if the schema allows. */
  #object(schema: Schema, place: Place, given: JsonObject, isWhole: boolean): JsonObject {
    const alike = this.#alike(schema, place);
    const { properties = {}, required = [], additionalProperties: rest } = schema;
    const entries = new Map<string, Json>();
    const put = (name: string, property: Schema, value: Json | undefined): void => {
      const others = alike.flatMap((other) => propertyNamed(other, name) ?? []);
      entries.set(
        name,
        this.#fill(property, { ...place, name, others, depth: place.depth + 1 }, value),
      );
    };
    const hasGiven = Object.keys(given).length > 0;
    const room = schema.maxProperties ?? Infinity;

    for (const [name, property] of Object.entries(properties)) {
      const value = hasGiven ? valueNamed(given, name) : undefined;
      const isNeeded = required.includes(name);
      const isWanted =
        value === undefined
          ? (!isWhole && place.depth < FULL_DEPTH) || alike.some((o) => o.required?.includes(name))
          : value !== null || property.nullable;
      if (property.writeOnly && !isWhole) continue;
      if (isNeeded || (isWanted && entries.size + required.length < room))
        put(name, property, value);
    }

    const other = typeof rest === 'object' ? rest : {};
    const isMap = schema.properties === undefined && rest !== false;
    const extra = [...required, ...(isMap || (rest && isWhole) ? Object.keys(given) : [])];
    const usual = isMap && typeof rest === 'object' && !isWhole && place.depth < FULL_DEPTH ? 1 : 0;
    for (const name of extra) if (!Object.hasOwn(properties, name)) put(name, other, given[name]);
    for (
      let at = 1;
      entries.size < Math.max(schema.minProperties ?? 0, usual) && at < 99;
      at += 1
    ) {
      const key = samplePlain({ ...schema.propertyNames, type: 'string' }, [], {
        ...place,
        name: 'key',
        at,
      });
      if (typeof key === 'string') put(key, other, undefined);
    }
    return Object.fromEntries(entries);
  }

  #array(schema: Schema, place: Place, given: Json | undefined): Json[] {
    const alike = this.#alike(schema, place);
    const others = alike.flatMap(({ items }) => items ?? []);
    const itemAt = (index: number, value?: Json): Json => {
      const at = place.depth === 0 ? index + 1 : (place.at % 1e6) * 10 + 100 + index;
      const item = schema.prefixItems?.[index] ?? schema.items ?? {};
      return this.#fill(item, { ...place, at, others, depth: place.depth + 1 }, value);
    };
    if (given !== undefined) {
      return (isList(given) ? given : [given]).map((value, index) => itemAt(index, value));
    }

    const { minItems = 0, maxItems = Infinity } = narrow([schema, ...alike]);
    const usual = schema.prefixItems?.length ?? [3, 2, 1, 1][place.depth] ?? 0;
    const length = Math.max(Math.min(Math.max(usual, minItems), maxItems), schema.minItems ?? 0);
    const items = new Map<string, Json>();
    const repeated: Json[] = [];
    for (let index = 0; items.size < length && index < length * 4; index += 1) {
      const item = itemAt(index);
      const text = JSON.stringify(item, (_, part: unknown) =>
        typeof part === 'bigint' ? `${part}` : part,
      );
      if (schema.prefixItems) items.set(String(index), item);
      else if (items.has(text)) repeated.push(item);
      else items.set(text, item);
    }
    return [...items.values(), ...repeated].slice(0, Math.max(items.size, schema.minItems ?? 0));
  }
}
