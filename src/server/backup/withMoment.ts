import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../db/Db.ts';
import { inSnapshot } from '../db/inSnapshot.ts';
import { isEmbedded } from '../db/isEmbedded.ts';
import { appliedMigrations } from '../db/migrate.ts';
import { listSequences, listTables, type Column, type Table } from './catalogue.ts';
import { BATCH_BYTES, SETTINGS, type SequenceLine, type TableLine } from './format.ts';

/** What a value of a fixed width may take as text, and what any other takes besides its own. */
const NARROW = 32;

/** The whole database at one moment. */
export interface Moment {
  migrations: string[];
  /** `next` gives the table's next rows, each as a JSON array of texts, and none at its end. */
  tables: (TableLine & { next: () => Promise<string[]> })[];
  sequences: SequenceLine[];
}

/**
 * Lets `work` read one moment at its own pace. On PostgreSQL that is one transaction. Nobody may
 * keep the embedded database's only connection, so there the rows wait in held cursors, on disk.
 */
export async function withMoment<Result>(
  camelCased: Db,
  work: (moment: Moment) => Promise<Result>,
): Promise<Result> {
  const db = camelCased.withoutPlugins();
  const isHeld = await isEmbedded(db);
  const names = (await listTables(db)).map(({ name }) => sql.id(name));
  const cursors: RawBuilder<unknown>[] = [];

  async function open(transaction: Db): Promise<Moment> {
    await sql.raw(SETTINGS).execute(transaction);
    // Before the first read fixes the moment, because a table that is rewritten later looks empty.
    await sql`lock table ${sql.join(names)} in access share mode`.execute(transaction);
    const migrations = await appliedMigrations(transaction);
    const tables: Moment['tables'] = [];
    for (const table of await listTables(transaction)) {
      const cursor = sql.id(`backup${randomUUID().replaceAll('-', '')}`);
      const values = sql.join(table.columns.map(({ name }) => sql`${sql.id(name)}::text`));
      await sql`
        declare ${cursor} no scroll cursor ${isHeld ? sql`with hold` : sql``}
        for select to_json(array[${values}])::text as line from ${sql.id(table.name)}
      `.execute(transaction);
      cursors.push(cursor);

      const count = sql.lit(await rowsAtOnce(transaction, table));
      const fetch = sql<{ line: string }>`fetch ${count} from ${cursor}`;
      tables.push({
        table: table.name,
        columns: table.columns.map(({ name }) => name),
        next: async () =>
          (await fetch.execute(isHeld ? db : transaction)).rows.map(({ line }) => line),
      });
    }
    return { migrations, tables, sequences: await readSequences(transaction) };
  }

  if (!isHeld) return inSnapshot(db, async (transaction) => work(await open(transaction)));
  try {
    return await work(await inSnapshot(db, open));
  } finally {
    // Those of a transaction that failed are gone already.
    for (const cursor of cursors) await sql`close ${cursor}`.execute(db).catch(() => undefined);
  }
}

/** How many of a table's rows fit a batch, if all were as wide as its widest. */
async function rowsAtOnce(db: Db, { name, columns }: Table): Promise<number> {
  const widths = columns.filter(({ isFixedWidth }) => !isFixedWidth).map(widthOf);
  let widest = NARROW * columns.length;
  if (widths.length > 0) {
    const { rows } = await sql<{ bytes: number | null }>`
      select max(${sql.join(widths, sql` + `)}) as bytes from ${sql.id(name)}`.execute(db);
    widest += rows[0]?.bytes ?? 0;
  }
  return Math.ceil(BATCH_BYTES / widest);
}

/** The length of bytes or of a text is known without reading them. */
function widthOf({ name, type }: Column): RawBuilder<number> {
  return type === 'bytea'
    ? sql`coalesce(2 * octet_length(${sql.id(name)}), 0)`
    : sql`coalesce(octet_length(${sql.id(name)}::text), 0)`;
}

/** A sequence knows no transactions. Read after the moment, it is ahead of every row in it. */
async function readSequences(db: Db): Promise<SequenceLine[]> {
  const lines: SequenceLine[] = [];
  for (const { name, step } of await listSequences(db)) {
    const { rows } = await sql<{ next: string }>`
      select (last_value + is_called::integer * ${String(step)}::bigint)::text as next
      from ${sql.id(name)}`.execute(db);
    lines.push(...rows.map(({ next }) => ({ sequence: name, next })));
  }
  return lines;
}
