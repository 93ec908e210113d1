import { _, Ajv2020 } from 'ajv/dist/2020.js';
import { formats } from '../../src/contract/rules/formats.ts';

/** The one ajv set-up, for validators that run here and for those precompiled for the browser. */
export function createAjv(keepSource = false): Ajv2020 {
  return new Ajv2020({
    formats,
    allErrors: true,
    ownProperties: true,
    messages: false,
    strict: false,
    strictNumbers: true,
    multipleOfPrecision: 6,
    // The schemas come out of SchemaReader, which has already dropped whatever was malformed.
    meta: false,
    validateSchema: false,
    // Optimising makes the code shorter, which is worth its time only if the code is sent.
    code: { source: keepSource, optimize: keepSource, formats: _`require("formats")` },
  });
}
