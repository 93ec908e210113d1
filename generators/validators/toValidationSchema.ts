import { readOwn } from '../../src/contract/json.ts';
import { formats } from '../../src/contract/rules/formats.ts';
import { mapChildren, propertyOf, type Schema } from '../../src/contract/schema.ts';
import { translatePattern } from './translatePattern.ts';

export type Direction = 'input' | 'answer';

const NOT_FOR_AJV = /^(x-.*|title|description|default|examples|readOnly|writeOnly|nullable)$/;

/**
 * The part of a schema that ajv checks. For an input, `checkInput` does the rest: `multipleOf`,
 * which ajv tests in floating point, and whether a field that can be hidden is required.
 */
export function toValidationSchema(
  schema: Schema,
  direction: Direction,
  isCondition = false,
): Schema {
  // `checkInput` does not look inside conditions, so there ajv must check `multipleOf` after all.
  const { properties = {}, items, additionalProperties } = schema;
  const walked = new Set([
    items,
    additionalProperties,
    ...Object.values({ ...properties, ...schema.$defs }),
    ...(schema.oneOf ?? []),
  ]);
  const { oneOf, required, format, pattern, ...rest } = mapChildren(schema, (child) =>
    toValidationSchema(child, direction, isCondition || !walked.has(child)),
  );
  const result: Schema = Object.fromEntries(
    Object.entries(rest).filter(
      ([key]) => !NOT_FOR_AJV.test(key) && (isCondition || key !== 'multipleOf'),
    ),
  );

  const isAlwaysThere = (name: string): boolean => {
    const property = propertyOf(schema, name) ?? {};
    return direction === 'input' ? !(property.readOnly ?? property['x-hide']) : !property.writeOnly;
  };
  if (required) result.required = required.filter(isAlwaysThere);
  if (format !== undefined && readOwn(formats, format)) result.format = format;
  if (pattern !== undefined) result.pattern = translatePattern(pattern);
  if (rest.patternProperties) {
    const given = Object.entries(rest.patternProperties);
    const known = given.flatMap(([key, child]) => {
      const translated = translatePattern(key);
      return translated === undefined ? [] : [[translated, child] as const];
    });
    result.patternProperties = Object.fromEntries(known);
    // A property that only the dropped pattern matches must not count as an extra one.
    if (known.length < given.length) delete result.additionalProperties;
  }
  // Branches often overlap in real contracts, and a value that fits two is not at fault.
  if (oneOf) result.anyOf = oneOf;
  // A file to upload is not the string that its schema says it is.
  if (format === 'binary') delete result.type;

  return schema.nullable ? allowingNull(result) : result;
}

function allowingNull(schema: Schema): Schema {
  const { $ref, anyOf, const: constant, ...rest } = schema;
  const choices = constant === undefined ? rest.enum : [constant];
  const branches = $ref === undefined ? anyOf : [{ $ref }];
  return {
    ...rest,
    ...(rest.type && { nullable: true }),
    ...(choices && { enum: [...choices, null] }),
    ...(branches && { anyOf: [...branches, { const: null }] }),
  };
}
