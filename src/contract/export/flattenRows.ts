import { isList, readPath } from '../json.ts';

/** Tree rows as one list, each followed by those below it. `children` is the path of a row's own. */
export function flattenRows(rows: readonly unknown[], children: string | undefined): unknown[] {
  if (children === undefined) return [...rows];
  const flat: unknown[] = [];
  const waiting = rows.toReversed();
  while (waiting.length > 0) {
    const row = waiting.pop();
    const below = readPath(row, children);
    flat.push(row);
    if (isList(below)) for (const child of below.toReversed()) waiting.push(child);
  }
  return flat;
}
