import standalone from 'ajv/dist/standalone/index.js';
import type { Schema } from '../../src/contract/schema.ts';
import { diskCache } from '../source/DiskCache.ts';
import { createAjv } from './createAjv.ts';
import { toValidationSchema } from './toValidationSchema.ts';

const MOST_KEPT = 1000;

/** An edit to one page compiles the whole project again, in which most forms are as they were. */
const kept = new Map<string, string>();

/**
 * An input's validator as the source of a module, so that the browser needs no `eval`. The
 * module's default export takes a `require` for ajv's few helpers, and gives the validator.
 */
export function precompileValidator(schema: Schema): string {
  const checked = toValidationSchema(schema, 'input');
  const key = JSON.stringify(checked);
  const source = kept.get(key) ?? writeModule(checked);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, source);
  return source;
}

function writeModule(checked: ReturnType<typeof toValidationSchema>): string {
  const key = `validator ${JSON.stringify(checked)}`;
  const written = diskCache.read(key);
  if (typeof written === 'string') return written;

  const ajv = createAjv(true);
  const code = standalone.default(ajv, ajv.compile(checked));
  const source = `export default function (require) {const module = {};${code}\nreturn module.exports;}\n`;
  diskCache.write(key, source);
  return source;
}
