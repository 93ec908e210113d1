import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { DAY, later } from '../time/Clock.ts';

const KEPT_FOR = 7 * DAY;

/** Keeps those of some hashed files that the live site lacks, so that any server can serve them. */
export async function keepAssets(
  { db, now: keptAt }: Context,
  assets: ReadonlyMap<string, string>,
  live: ReadonlyMap<string, string>,
): Promise<void> {
  const rows = [...assets]
    .filter(([name]) => !live.has(name))
    .map(([name, content]) => ({ name, content, keptAt }))
    // In one order, so that two writers cannot wait for each other.
    .sort((a, b) => a.name.localeCompare(b.name));
  if (rows.length === 0) return;
  await db
    .insertInto('studioAssets')
    .values(rows)
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ keptAt }))
    .execute();
}

export async function readKeptAsset(db: Db, name: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('studioAssets')
    .select('content')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.content;
}

export async function forgetOldAssets({ db, now }: Context): Promise<void> {
  await db.deleteFrom('studioAssets').where('keptAt', '<', later(now, -KEPT_FOR)).execute();
}
