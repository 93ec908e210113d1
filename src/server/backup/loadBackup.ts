import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import { migrate } from '../db/migrate.ts';
import { takeLock } from '../db/takeLock.ts';
import { StartError } from '../StartError.ts';
import { listForeignKeys, listSequences, listTables, type Table } from './catalogue.ts';
import { SETTINGS, type TableLine } from './format.ts';
import type { Part } from './readBackup.ts';

/** Since the backup, these may have been ended, spent or sent, and must not come back to life. */
const FLEETING = [
  'sessions',
  'codes',
  'imageCodes',
  'qrSignIns',
  'unmailedNotices',
  'contactWarnings',
] as const;

/**
 * Fills an empty database in one transaction: it makes the tables as the backup's migrations did,
 * loads them, and runs the later migrations. Gives the backup's tables that are not Rattan's.
 */
export function loadBackup(
  outside: Db,
  migrations: string[],
  parts: AsyncIterable<Part>,
): Promise<string[]> {
  const writing = outside.transaction().setIsolationLevel('read committed');
  return writing.execute(async (db) => {
    await sql.raw(SETTINGS).execute(db);
    await takeLock(db, 'firstStart');
    const [existing] = await listTables(db);
    if (existing) {
      throw new StartError(
        `The database is not empty (it has the table ${existing.name}). Restore into a new one.`,
      );
    }

    await migrate(db, migrations);
    const exact = db.withoutPlugins();
    const tables = await listTables(exact);
    const strangers = await withRulesLifted(exact, tables, () => fill(exact, tables, parts));
    await migrate(db);
    for (const table of FLEETING) await db.deleteFrom(table).execute();
    return strangers;
  });
}

/**
 * Triggers would change or refuse rows that they have seen before, and foreign keys would dictate
 * an order, of which a cycle has none. A table's owner may lift both. Put back, each key is checked.
 */
async function withRulesLifted<Result>(
  db: Db,
  tables: Table[],
  work: () => Promise<Result>,
): Promise<Result> {
  const keys = await listForeignKeys(db);
  const names = tables.map(({ name }) => sql.id(name));
  for (const { table, name } of keys) {
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(db);
  }
  for (const name of names) await sql`alter table ${name} disable trigger user`.execute(db);

  const result = await work();

  for (const name of names) {
    await sql`alter table ${name} enable trigger user; analyze ${name}`.execute(db);
  }
  for (const { table, name, definition } of keys) {
    await sql`
      alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}
    `.execute(db);
  }
  return result;
}

async function fill(db: Db, tables: Table[], parts: AsyncIterable<Part>): Promise<string[]> {
  const waiting = new Map(tables.map((table) => [table.name, table]));
  const sequences = new Set((await listSequences(db)).map(({ name }) => name));
  const strangers: string[] = [];
  let insert: Insert | undefined;

  for await (const part of parts) {
    if ('table' in part) {
      const table = waiting.get(part.table);
      waiting.delete(part.table);
      if (!table) strangers.push(part.table);
      insert = table && (await begin(db, table, part));
    } else if ('rows' in part) {
      await insert?.(part.rows);
    } else if ('sequence' in part && sequences.delete(part.sequence)) {
      const next = sql.lit(BigInt(part.next));
      await sql`alter sequence ${sql.id(part.sequence)} restart with ${next}`.execute(db);
    }
  }

  const [missing] = [...waiting.keys(), ...sequences];
  if (missing) throw new StartError(`The backup lacks ${missing}, which its migrations make.`);
  return strangers;
}

type Insert = (rows: Buffer[]) => Promise<unknown>;

/** Takes out the rows that a migration put in a table, and gives the way to add the backup's. */
async function begin(db: Db, table: Table, { columns }: TableLine): Promise<Insert> {
  const own = table.columns.map(({ name }) => name);
  const odd = [...own, ...columns].find((name) => own.includes(name) !== columns.includes(name));
  if (odd !== undefined) {
    throw new StartError(
      `The backup and its migrations disagree on the column ${table.name}.${odd}.`,
    );
  }
  await sql`delete from ${sql.id(table.name)}`.execute(db);

  const names = sql.join(own.map((name) => sql.id(name)));
  const values = table.columns.map(
    ({ name, type }) => sql`(line ->> ${sql.lit(columns.indexOf(name))})::${sql.raw(type)}`,
  );
  return (rows) =>
    sql`
      insert into ${sql.id(table.name)} (${names}) overriding system value
      select ${sql.join(values)}
      from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb) as line`.execute(db);
}
