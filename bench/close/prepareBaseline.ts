import { sql } from 'kysely';
import type { Db } from '../../src/server/db/Db.ts';
import { givenRows, ROWS_AT_ONCE, type Column } from '../../src/server/db/insertColumns.ts';
import type { Day } from '../../src/server/time/days.ts';

type Row = Record<string, string | number | bigint | null>;

/**
 * The least that a close must do: read every member once, and write the day's award lines and
 * changed carries in bulk. It writes the rows that the close wrote, which it has in memory before
 * the clock starts, to copies of their tables.
 */
export async function prepareBaseline(db: Db, day: Day): Promise<() => Promise<void>> {
  const writes = [
    await prepareCopy(db, 'award_lines', day),
    await prepareCopy(db, 'area_days', day),
  ];
  return () =>
    db.transaction().execute(async (transaction) => {
      await readMembers(transaction);
      for (const write of writes) await write(transaction);
    });
}

async function readMembers(db: Db): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const members: { id: number }[] = await db
      .selectFrom('members')
      .select(['id', 'sponsorId', 'parentId', 'position', 'level'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    after = members.at(-1)?.id;
  }
}

async function prepareCopy(db: Db, table: string, day: Day): Promise<(db: Db) => Promise<void>> {
  const [original, copy] = [sql.id(table), sql.id(`baseline_${table}`)];
  await sql`create table if not exists ${copy} (like ${original} including all)`.execute(db);
  const plain = db.withoutPlugins();
  const { rows } = await sql<Row>`select * from ${original} where day = ${day}`.execute(plain);
  const { rows: types } = await sql<{ name: string; type: Column<Row>[0] }>`
    select column_name as name, data_type as type from information_schema.columns
    where table_name = ${table} and is_identity = 'NO'`.execute(db);
  const columns = Object.fromEntries(
    types.map(({ name, type }): [string, Column<Row>] => [name, [type, (row) => row[name]]]),
  );
  const names = sql.join(types.map(({ name }) => sql.id(name)));

  return async (transaction) => {
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      const given = givenRows(rows.slice(start, start + ROWS_AT_ONCE), columns);
      await sql`insert into ${copy} (${names}) select * from ${given}`.execute(transaction);
    }
  };
}
