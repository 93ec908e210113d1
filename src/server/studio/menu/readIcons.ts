import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

let icons: string[] | undefined;

/** The names of the icons that the application's font has. */
export function readIcons(): string[] {
  if (icons) return icons;
  const file = createRequire(import.meta.url).resolve('primeicons/primeicons.css');
  const rules = readFileSync(file, 'utf8').matchAll(/\.pi-([\w-]+):before/g);
  return (icons = [...new Set([...rules].map(([, name = '']) => name))].sort());
}
