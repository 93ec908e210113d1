import { isList, isRecord, mapValues, readOwn } from '../../src/contract/json.ts';
import {
  DEFINITIONS,
  mapChildren,
  NESTING,
  propertyOf,
  type Schema,
} from '../../src/contract/schema.ts';
import { combineBranches } from './combineBranches.ts';
import { followReference, targetOf } from './followReference.ts';
import { mergeSchemas } from './mergeSchemas.ts';
import { readKeywords, typesOf } from './readKeywords.ts';

type Raw = Record<string, unknown>;

const MOST_DEPTH = 100;

const lastStep = (reference: string): string => reference.slice(reference.lastIndexOf('/') + 1);

/**
 * Turns a document's schemas into the engine's one spelling. Each named schema is read once, so
 * the work stays linear however they refer to each other.
 */
export class SchemaReader {
  /** The references that led nowhere. Each was read as "anything". */
  readonly dangling = new Set<string>();
  readonly #document: unknown;
  readonly #formats: Readonly<Record<string, string>>;
  readonly #finished = new Map<string, Schema>();
  readonly #open = new Set<string>();
  /** The references that lead back into themselves, by their name in `$defs`. */
  readonly #circular = new Map<string, string>();
  #depth = 0;

  /** `formats` renames the contract's own formats to the engine's. */
  constructor(document: unknown, formats: Readonly<Record<string, string>> = {}) {
    this.#document = document;
    this.#formats = formats;
  }

  read(raw: unknown): Schema {
    if (!isRecord(raw) || this.#depth > MOST_DEPTH) return {};
    this.#depth += 1;
    try {
      return this.#readRecord(raw);
    } finally {
      this.#depth -= 1;
    }
  }

  /** Makes a schema stand alone, by giving it the definitions that its self-references need. */
  complete(schema: Schema): Schema {
    if (this.#circular.size === 0) return schema;
    const definitions = new Map<string, Schema>();
    const reached = new Set([schema]);
    for (const node of reached) {
      mapChildren(node, (child) => (reached.add(child), child));
      const name = node.$ref?.slice(DEFINITIONS.length) ?? '';
      const definition = this.#finished.get(this.#circular.get(name) ?? '');
      if (!definition) continue;
      // A schema that is nothing but a reference to itself says nothing.
      definitions.set(name, definition.$ref ? {} : definition);
      reached.add(definition);
    }
    return definitions.size > 0 ? { ...schema, $defs: Object.fromEntries(definitions) } : schema;
  }

  #readRecord(raw: Raw): Schema {
    const own = { ...readKeywords(raw), ...this.#readChildren(raw) };
    const renamed = readOwn(this.#formats, own.format ?? '');
    if (typeof renamed === 'string') own.format = renamed;

    const parts = isList(raw.allOf) ? raw.allOf : [];
    const isExtending = parts.length > 1 || own.properties !== undefined;
    const bases = parts.map((part) => (isExtending ? this.#readBase(part) : this.read(part)));
    if (typeof raw.$ref === 'string') bases.unshift(this.#follow(raw.$ref));

    const merged = [...bases, own].reduce(mergeSchemas);
    const branches = [...(merged.oneOf ?? []), ...this.#readBranches(raw)];
    if (branches.length === 0) return withType(withRequired(merged));
    const shared = { ...merged };
    delete shared.oneOf;
    return withType(combineBranches(shared, branches));
  }

  #readChildren(raw: Raw): Schema {
    const children: Schema = {};
    for (const keyword of NESTING.one) {
      if (isRecord(raw[keyword])) children[keyword] = this.read(raw[keyword]);
    }
    for (const keyword of ['properties', 'patternProperties'] as const) {
      const named = raw[keyword];
      if (isRecord(named)) children[keyword] = mapValues(named, (child) => this.read(child));
    }
    if (isList(raw.prefixItems)) children.prefixItems = raw.prefixItems.map((r) => this.read(r));
    const isClosed = raw.additionalProperties === false || raw.unevaluatedProperties === false;
    if (isClosed || raw.additionalProperties === true) children.additionalProperties = !isClosed;
    return children;
  }

  #follow(reference: string): Schema {
    const finished = this.#finished.get(reference);
    if (finished) return finished;
    if (this.#open.has(reference)) return { $ref: DEFINITIONS + this.#nameOf(reference) };

    const target = targetOf(this.#document, reference);
    if (target === undefined) this.dangling.add(reference);
    this.#open.add(reference);
    const schema = this.read(target);
    this.#open.delete(reference);
    this.#finished.set(reference, schema);
    return schema;
  }

  #nameOf(reference: string): string {
    let name = lastStep(reference).replace(/\W/g, '_');
    while ((this.#circular.get(name) ?? reference) !== reference) name += '_';
    this.#circular.set(name, reference);
    return name;
  }

  /** A subtype takes its parent's properties, but not the parent's list of subtypes. */
  #readBase(part: unknown): Schema {
    const target = followReference(this.#document, part);
    const isParent = target?.discriminator ?? this.#open.has(String(readOwn(part, '$ref')));
    if (!target || !isParent) return this.read(part);

    const key = `${String(readOwn(part, '$ref'))} as a base`;
    if (this.#open.has(key)) return {};
    this.#open.add(key);
    const base = this.read({ ...target, oneOf: null, anyOf: null, discriminator: null });
    this.#open.delete(key);
    return base;
  }

  #readBranches(raw: Raw): Schema[] {
    const types = typesOf(raw);
    if (types.length > 1) return types.map((type) => this.read({ ...raw, type }));

    const mapping = readOwn(raw.discriminator, 'mapping');
    const subtypes = Object.entries(isRecord(mapping) ? mapping : {}).map(([tag, target]) => ({
      tag,
      $ref: String(target).includes('/')
        ? String(target)
        : `#/components/schemas/${String(target)}`,
    }));
    const listed = raw.oneOf ?? raw.anyOf ?? subtypes;
    const tagName = readOwn(raw.discriminator, 'propertyName');

    return (isList(listed) ? listed : []).map((branch) => {
      const schema = this.read(branch);
      const reference = readOwn(branch, '$ref');
      if (typeof reference !== 'string') return schema;
      const name = lastStep(reference);
      const titled = schema.type === 'object' ? { title: name, ...schema } : schema;
      if (typeof tagName !== 'string' || schema.$ref) return titled;

      const tag = readOwn(branch, 'tag') ?? subtypes.find(({ $ref }) => $ref === reference)?.tag;
      return withTag(titled, tagName, typeof tag === 'string' ? tag : undefined, name);
    });
  }
}

/** Pins a branch's discriminator: to its mapped value, else its own constant, else its name. */
function withTag(branch: Schema, property: string, tag: string | undefined, name: string): Schema {
  const own = branch.properties?.[property];
  const constant = tag ?? own?.const ?? (own?.enum?.length === 1 ? own.enum[0] : undefined) ?? name;
  const pinned: Schema = { required: [property], properties: { [property]: { const: constant } } };
  return mergeSchemas(branch, pinned);
}

/** Many contracts leave `type` out where the other keywords make it plain. */
function withType(schema: Schema): Schema {
  if (schema.type ?? schema.$ref ?? schema.oneOf) return schema;
  if (schema.properties ?? schema.additionalProperties) return { ...schema, type: 'object' };
  if (schema.items) return { ...schema, type: 'array' };

  const values = schema.const === undefined ? (schema.enum ?? []) : [schema.const];
  const type = (['string', 'number', 'boolean'] as const).find(
    (candidate) => values.length > 0 && values.every((value) => typeof value === candidate),
  );
  return type ? { ...schema, type } : schema;
}

/** A property that is required but never described still needs a field to be given in. */
function withRequired(schema: Schema): Schema {
  const missing = schema.required?.filter((name) => !propertyOf(schema, name)) ?? [];
  if (!schema.properties || missing.length === 0) return schema;
  const added = Object.fromEntries(missing.map((name) => [name, {}]));
  return { ...schema, properties: { ...schema.properties, ...added } };
}
