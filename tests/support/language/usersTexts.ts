import { sql } from 'kysely';
import { isRecord } from '../../../src/contract/json.ts';
import type { Db } from '../../../src/server/db/Db.ts';

/** A status, a kind or a key. The database is full of them, and no screen may show one as it is. */
const PROGRAM_WORD = /^[a-z][A-Za-z]*(\.\w+)*$/;

/** All that is stored as text or JSON. */
export async function storedValues(db: Db): Promise<unknown[]> {
  const { rows: columns } = await sql<{ table: string; column: string }>`
    select table_name as table, column_name as column from information_schema.columns
    where table_schema = 'public' and udt_name in ('text', '_text', 'json', 'jsonb')`.execute(db);
  const selects = columns.map(
    ({ table, column }) => sql`select to_jsonb(${sql.id(column)}) as value from ${sql.id(table)}`,
  );
  const { rows } = await sql<{ value: unknown }>`${sql.join(selects, sql` union `)}`.execute(db);
  return rows.map(({ value }) => value);
}

/** Markdown is drawn piece by piece. */
const piecesOf = (text: string) => text.split(/(?:^|\n)\s*(?:[-#>]+|\d+\.)?|[*|[\]]+|\(\S+\)/);

/** What people have written, as a reader of one language may meet it: names, addresses, remarks. */
export function usersTexts(value: unknown, language: string): string[] {
  if (typeof value === 'string') return PROGRAM_WORD.test(value) ? [] : [value, ...piecesOf(value)];
  // Of a text that was written in her language, she must see no other version.
  if (isRecord(value) && value[language]) return usersTexts(value[language], language);
  return Object.values(value ?? {}).flatMap((inner) => usersTexts(inner, language));
}
