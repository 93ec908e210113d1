import { readFileSync } from 'node:fs';

const FILE = '../../../node_modules/@electric-sql/pglite/dist/pglite.wasm';

/** While this is held, V8 gives each new database thread the machine code of the earlier ones. */
export const compiledPglite = await WebAssembly.compile(
  readFileSync(`${import.meta.dirname}/${FILE}`),
);
