import path from 'node:path';
import type { Contract } from '../../contract/Contract.ts';

/**
 * The contract's files as they will stand under `openapi/`, the entry first. Several keep their
 * names and places, so that their references hold. `asOne` writes them bundled instead.
 */
export function contractFiles(
  { sources, document }: Contract,
  asOne: boolean,
): Map<string, string> {
  const [entry] = sources;
  if (asOne) return new Map([['openapi/openapi.json', `${JSON.stringify(document, null, 2)}\n`]]);
  if (sources.length === 1) {
    const extension = entry.text.trimStart().startsWith('{') ? 'json' : 'yaml';
    return new Map([[`openapi/openapi.${extension}`, entry.text]]);
  }

  let root = path.dirname(entry.file);
  const isInside = ({ file }: { file: string }): boolean =>
    !path.relative(root, file).startsWith('..');
  while (!sources.every(isInside) && root !== path.dirname(root)) root = path.dirname(root);
  const nameOf = (file: string): string =>
    ['openapi', ...path.relative(root, file).split(path.sep)].join('/');
  return new Map(sources.map(({ file, text }) => [nameOf(file), text]));
}
