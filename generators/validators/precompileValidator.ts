import standalone from 'ajv/dist/standalone/index.js';
import type { Schema } from '../../src/contract/schema.ts';
import { createAjv } from './createAjv.ts';
import { toValidationSchema } from './toValidationSchema.ts';

/**
 * An input's validator as the source of a module, so that the browser needs no `eval`. The
 * module's default export takes a `require` for ajv's few helpers, and gives the validator.
 */
export function precompileValidator(schema: Schema): string {
  const ajv = createAjv(true);
  const code = standalone.default(ajv, ajv.compile(toValidationSchema(schema, 'input')));
  return `export default function (require) {const module = {};${code}\nreturn module.exports;}\n`;
}
