import type { Validator } from '../../src/contract/rules/checkInput.ts';
import type { Schema } from '../../src/contract/schema.ts';
import { createAjv } from './createAjv.ts';
import { toValidationSchema, type Direction } from './toValidationSchema.ts';

const ajv = createAjv();

/** Compiles a validator to run in this process. An input's is meant for `checkInput`. */
export function createValidator(schema: Schema, direction: Direction): Validator {
  const checked = toValidationSchema(schema, direction);
  const validate = ajv.compile(checked);
  ajv.removeSchema(checked);
  return validate;
}
