import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export const root = path.dirname(import.meta.dirname);
export const INSTALLED = 'node_modules/.package-lock.json';
const SOURCES = ['src', 'generators', 'tsconfig.base.json', INSTALLED];

/** What else each folder of dist/ is made from. Its script is `build:` and its name. */
export const PARTS = {
  node: ['tsconfig.build.json', 'tsconfig.node.json'],
  app: ['vite.config.ts', 'scripts/vite'],
  library: ['vite.library.config.ts', 'scripts/vite'],
  types: ['tsconfig.types.json'],
};

export const stampOf = (part) => `dist/.built-${part}`;

/** When anything at or below a path last changed, or 0 if it does not exist. */
export function changedAt(name) {
  const file = path.join(root, name);
  if (!existsSync(file)) return 0;
  const below = statSync(file).isDirectory() ? readdirSync(file, { recursive: true }) : [];
  return Math.max(...['', ...below].map((one) => statSync(path.join(file, one)).mtimeMs));
}

/** Whether a folder of dist/ is there, and newer than all that it is made from. */
export function isBuilt(part) {
  const changed = Math.max(...[...SOURCES, ...PARTS[part]].map(changedAt));
  return changed <= changedAt(stampOf(part)) && existsSync(path.join(root, 'dist', part));
}
