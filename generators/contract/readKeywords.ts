import { isList, isRecord, type Json } from '../../src/contract/json.ts';
import type { Schema, SchemaType } from '../../src/contract/schema.ts';
import { EXTENSIONS } from './extensions.ts';

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isNumber: Test = (value) => typeof value === 'number' && Number.isFinite(value);
const isCount: Test = (value) => Number.isInteger(value) && Number(value) >= 0;
const isSet: Test = (value) => value === true;
const isNames: Test = (value) => isList(value) && value.every(isText);
const isAnything: Test = (value) => value !== undefined;

/** The keywords that hold no schema. One whose value is of the wrong kind is left out. */
const PLAIN = {
  format: isText,
  title: isText,
  description: isText,
  pattern: isText,
  default: isAnything,
  const: isAnything,
  examples: isList,
  readOnly: isSet,
  writeOnly: isSet,
  nullable: isSet,
  uniqueItems: isSet,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isNumber,
  exclusiveMaximum: isNumber,
  multipleOf: (value) => isNumber(value) && Number(value) > 0,
  minLength: isCount,
  maxLength: isCount,
  minItems: isCount,
  maxItems: isCount,
  minProperties: isCount,
  maxProperties: isCount,
  enum: (value) => isList(value) && value.length > 0,
  required: isNames,
  dependentRequired: (value) => isRecord(value) && Object.values(value).every(isNames),
  'x-rules': EXTENSIONS['x-rules'].fits,
  'x-hide': EXTENSIONS['x-hide'].fits,
  'x-required': EXTENSIONS['x-required'].fits,
  'x-dictionary': EXTENSIONS['x-dictionary'].fits,
  'x-label': EXTENSIONS['x-label'].fits,
  'x-messages': EXTENSIONS['x-messages'].fits,
} satisfies Partial<Record<keyof Schema, Test>>;

const TYPES: SchemaType[] = ['string', 'number', 'integer', 'boolean', 'array', 'object'];

/** The types that a raw schema names, without null. */
export function typesOf(raw: Record<string, unknown>): SchemaType[] {
  const named = [raw.type].flat().map((type) => (type === 'file' ? 'string' : type));
  return TYPES.filter((type) => named.includes(type));
}

/** Reads a raw schema's own plain keywords, in whichever dialect they are spelt. */
export function readKeywords(raw: Record<string, unknown>): Schema {
  const schema: Schema = Object.fromEntries(
    Object.entries(PLAIN).flatMap(([key, fits]) => (fits(raw[key]) ? [[key, raw[key]]] : [])),
  );
  const [type, ...otherTypes] = typesOf(raw);
  if (type && otherTypes.length === 0) schema.type = type;
  if (raw.type === 'file' || (raw.contentMediaType && !raw.contentEncoding && !raw.contentSchema)) {
    schema.format ??= 'binary';
  }
  if (raw.example !== undefined) schema.examples ??= [raw.example as Json];

  if ([raw.type].flat().includes('null') || raw['x-nullable'] === true) schema.nullable = true;
  if (schema.enum?.includes(null)) {
    schema.nullable = true;
    schema.enum = schema.enum.filter((value) => value !== null);
    if (schema.enum.length === 0) delete schema.enum;
  }

  // Before OpenAPI 3.1 these were flags on `minimum` and `maximum`.
  if (raw.exclusiveMinimum === true && schema.minimum !== undefined) {
    schema.exclusiveMinimum = schema.minimum;
    delete schema.minimum;
  }
  if (raw.exclusiveMaximum === true && schema.maximum !== undefined) {
    schema.exclusiveMaximum = schema.maximum;
    delete schema.maximum;
  }
  return schema;
}
