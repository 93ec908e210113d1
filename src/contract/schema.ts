import { mapValues, type Json } from './json.ts';
import type { Field } from './page/field.ts';
import type { Bindings, Expression, TextKey } from './page/basics.ts';

export type SchemaType = 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object';

/** A condition that a value must meet, and what a person reads when it does not. */
export interface Rule {
  rule: Expression;
  message: TextKey;
  /** The message's placeholders. */
  values?: Bindings;
  /** For a rule on an object: the property beside which the message stands. */
  field?: string;
}

/**
 * A JSON Schema in the one spelling that the engine works with, whatever dialect it came in:
 * references inlined, `allOf` merged, alternatives as `oneOf`, one `type`, and `nullable` for null.
 */
export interface Schema {
  /** Left only where a schema contains itself. It points into the root's `$defs`. */
  $ref?: string;
  $defs?: Record<string, Schema>;

  type?: SchemaType;
  nullable?: boolean;
  format?: string;
  title?: string;
  description?: string;
  default?: Json;
  examples?: Json[];
  readOnly?: boolean;
  writeOnly?: boolean;

  const?: Json;
  enum?: Json[];
  oneOf?: Schema[];

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;

  items?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minProperties?: number;
  maxProperties?: number;

  // These only narrow what is valid. They have no say in what a form draws.
  if?: Schema;
  then?: Schema;
  else?: Schema;
  not?: Schema;
  anyOf?: Schema[];
  contains?: Schema;
  prefixItems?: Schema[];
  propertyNames?: Schema;
  patternProperties?: Record<string, Schema>;
  dependentRequired?: Record<string, string[]>;

  'x-rules'?: Rule[];
  'x-hide'?: Expression;
  'x-required'?: Expression;
  'x-dictionary'?: string;
  'x-label'?: TextKey;
  /** Replaces the standard message of a keyword, such as `required` or `minimum`. */
  'x-messages'?: Record<string, TextKey>;
  /** How a form draws this value. The page compiler adds it. */
  'x-field'?: Field;
}

export const DEFINITIONS = '#/$defs/';

/** Opens a self-reference. What stands beside the `$ref` wins over the definition. */
export function resolveSchema(schema: Schema, root: Schema): Schema {
  if (schema.$ref === undefined) return schema;
  const { $ref, ...own } = schema;
  return { ...root.$defs?.[$ref.slice(DEFINITIONS.length)], ...own };
}

/** A property's schema, looked up as an own key so that `constructor` is a name like any other. */
export function propertyOf(schema: Schema, name: string): Schema | undefined {
  const { properties } = schema;
  return properties && Object.hasOwn(properties, name) ? properties[name] : undefined;
}

/** The keywords that hold schemas: one, a list of them, or one for each name. */
export const NESTING = {
  one: ['items', 'additionalProperties', 'if', 'then', 'else', 'not', 'contains', 'propertyNames'],
  list: ['oneOf', 'anyOf', 'prefixItems'],
  named: ['properties', 'patternProperties', '$defs'],
} as const;

/** Copies a schema with `change` applied to each schema directly inside it. */
export function mapChildren(schema: Schema, change: (child: Schema) => Schema): Schema {
  const copy = { ...schema };
  for (const keyword of NESTING.one) {
    const child = schema[keyword];
    if (typeof child === 'object') copy[keyword] = change(child);
  }
  for (const keyword of NESTING.list) {
    const children = schema[keyword];
    if (children) copy[keyword] = children.map((child) => change(child));
  }
  for (const keyword of NESTING.named) {
    const children = schema[keyword];
    if (children) copy[keyword] = mapValues(children, (child) => change(child));
  }
  return copy;
}
