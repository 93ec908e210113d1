import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import type { Tree } from '../../trees/links.ts';
import type { ArrayName, Index } from './buildIndex.ts';

const BYTES = Int32Array.BYTES_PER_ELEMENT;

/** From `from`, up to but without `to`. */
export interface Span {
  from: number;
  to: number;
}

export interface Slice extends Span {
  name: ArrayName;
}

export async function writeArrays(db: Db, tree: Tree, index: Index): Promise<void> {
  const rows = (Object.keys(index) as ArrayName[]).map((name) => {
    const { buffer, byteOffset, byteLength } = index[name];
    return { tree, name, numbers: Buffer.from(buffer, byteOffset, byteLength) };
  });
  await db.deleteFrom('teamArrays').where('tree', '=', tree).execute();
  await db.insertInto('teamArrays').values(rows).execute();
}

/** Reads parts of a tree's arrays in one statement. A slice ends early where its array does. */
export async function readSlices<const Slices extends readonly Slice[]>(
  db: Db,
  tree: Tree,
  slices: Slices,
): Promise<{ [At in keyof Slices]: Int32Array }> {
  const { rows } = await sql<{ numbers: Uint8Array | null }>`
    select (
      select substring(numbers from start * ${sql.lit(BYTES)} + 1 for length * ${sql.lit(BYTES)})
      from team_arrays where tree = ${tree} and name = slice.name
    ) as numbers
    from unnest(
      ${slices.map(({ name }) => name)}::text[],
      ${slices.map(({ from }) => from)}::integer[],
      ${slices.map(({ from, to }) => Math.max(0, to - from))}::integer[]
    ) with ordinality as slice (name, start, length, turn)
    order by turn`.execute(db);
  // The copy is aligned, which the driver's buffer need not be.
  const read = rows.map(({ numbers }) => new Int32Array(new Uint8Array(numbers ?? []).buffer));
  return read as { [At in keyof Slices]: Int32Array };
}
