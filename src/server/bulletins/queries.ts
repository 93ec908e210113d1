import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Context } from '../Context.ts';
import { countRows } from '../db/countRows.ts';
import type { Tables } from '../db/Db.ts';
import { PUBLIC_PATH } from '../files/queries.ts';
import type { Model } from '../operations/Handler.ts';
import { searchWords } from '../text/searchWords.ts';

// Each fragment reads the row of `bulletins` that a query is at.

/** A state follows from the clock, so no job has to start or end a bulletin. */
export function stateAt(now: Date): RawBuilder<Model<'BulletinState'>> {
  return sql`(case
    when stage <> 'published' then stage
    when starts_at > ${now} then 'scheduled'
    when ends_at <= ${now} then 'ended'
    else 'live' end)`;
}

/** All that members can reach. Every one of their calls starts here. */
export function liveBulletins({
  db,
  now,
}: Context): SelectQueryBuilder<Tables, 'bulletins', object> {
  return db.selectFrom('bulletins').where(stateAt(now), '=', 'live');
}

export function isReadBy(userId: number): RawBuilder<boolean> {
  return sql`exists (
    select from bulletin_reads where user_id = ${userId} and bulletin_id = bulletins.id)`;
}

export const pictureUrls = sql<string[]>`array(
  select ${sql.lit(PUBLIC_PATH)} || key from bulletin_pictures join files on files.id = file_id
  where bulletin_id = bulletins.id order by position)`;

/** Whether its texts have every word. No character is a wildcard. */
export function hasWords(search?: string): RawBuilder<boolean> {
  const words = searchWords(search);
  if (words.length === 0) return sql`true`;
  const conditions = words.map((word) => sql`strpos(words, lower(${word})) > 0`);
  return sql`(select ${sql.join(conditions, sql` and `)} from (
    select lower(normalize(
      string_agg(concat_ws(' ', value ->> 'title', value ->> 'body'), ' '), nfkc)) as words
    from jsonb_each(bulletins.texts)) as written)`;
}

export function countUnreadBulletins(context: Context, userId: number): Promise<number> {
  return countRows(liveBulletins(context).where(isReadBy(userId), '=', false));
}
