import path from 'node:path';

const above = path.dirname(import.meta.dirname);

/** The folder of Rattan's own package.json, whether this runs from source or from `dist/node`. */
export const packageRoot = import.meta.filename.endsWith('.ts')
  ? above
  : path.resolve(above, '../..');
