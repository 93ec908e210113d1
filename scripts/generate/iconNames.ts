import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The icons that the menu's editor offers. An installed Rattan has their font only as bundled. */
export function iconNames(): Record<string, string> {
  const file = createRequire(import.meta.url).resolve('primeicons/primeicons.css');
  const rules = readFileSync(file, 'utf8').matchAll(/\.pi-([\w-]+):before/g);
  const names = [...new Set([...rules].map(([, name = '']) => name))].sort();
  const header = '// Written by `npm run generate` from PrimeIcons. Do not edit.\n\n';
  const list = JSON.stringify(names, null, 2);
  return { 'src/contract/generated/icons.ts': `${header}export const ICONS = ${list};\n` };
}
