import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import { DAY, later } from '../time/Clock.ts';

/** Far longer than a form stays open, so one that is sent again still finds its file. */
const KEPT_FOR = 30 * DAY;
const BATCH = 100;

/**
 * Deletes members' private files that no record refers to. The staff's are left, as they keep files
 * on purpose in the media library.
 */
export async function forgetUnusedUploads(
  { db, now }: Context,
  stopping?: AbortSignal,
): Promise<void> {
  // The foreign keys say who refers to files, so no list here can fall behind a new table.
  const { rows: referrers } = await sql<{ holder: string; field: string }>`
    select conrelid::regclass::text as holder, quote_ident(attname) as field
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = 'files'::regclass`.execute(db);
  const isUnused = referrers.map(
    ({ holder, field }) =>
      sql`not exists (select from ${sql.raw(holder)} where ${sql.raw(`${holder}.${field}`)} = files.id)`,
  );
  const unused = db
    .selectFrom('files')
    .innerJoin('users', 'users.id', 'files.ownerId')
    .select('files.id')
    .where('files.folder', '=', 'private')
    .where('users.role', '=', 'member')
    .where('files.createdAt', '<', later(now, -KEPT_FOR))
    .where(sql<boolean>`${sql.join(isUnused, sql` and `)}`)
    .limit(BATCH)
    // One that is being attached this moment is locked.
    .forUpdate('files')
    .skipLocked();

  while (!stopping?.aborted) {
    const { numDeletedRows } = await db
      .deleteFrom('files')
      .where('id', 'in', unused)
      .executeTakeFirstOrThrow();
    if (numDeletedRows < BATCH) return;
  }
}
