import { sql } from 'kysely';
import type { Db } from '../../../src/server/db/Db.ts';

/**
 * Each table's count and digest, each sequence's next value, and the keys and triggers that are in
 * force. It shares no query with the backup.
 */
export function contentOf(camelCased: Db): Promise<Record<string, string>> {
  return camelCased
    .withoutPlugins()
    .transaction()
    .execute(async (db) => {
      const texts = async (query: string) =>
        (await sql.raw<{ text: string }>(query).execute(db)).rows.map(({ text }) => text).sort();
      await texts(
        `select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true)`,
      );

      const content: Record<string, string> = {};
      const tables = await texts(`select tablename as text from pg_tables
        where schemaname = 'public' and tablename not like 'kysely%'`);
      for (const table of tables) {
        const [digest] = await texts(`
          select count(*) || ' ' || coalesce(md5(string_agg(hash, '' order by hash collate "C")), '') as text
          from (select md5(one::text) as hash from "${table}" as one) as hashes`);
        content[table] = digest!;
      }
      for (const name of await texts('select sequencename as text from pg_sequences')) {
        const [next] = await texts(`
          select (case when is_called then last_value + 1 else last_value end)::text as text from "${name}"`);
        content[name] = next!;
      }
      const lists = {
        keys: `select conname || ' ' || convalidated as text from pg_constraint where contype = 'f'`,
        triggers: `select tgrelid::regclass || ' ' || tgname as text from pg_trigger
          where not tgisinternal and tgenabled = 'O'`,
        migrations: 'select name as text from kysely_migration',
      };
      for (const [name, query] of Object.entries(lists)) {
        content[`(${name})`] = (await texts(query)).join('\n');
      }
      return content;
    });
}
