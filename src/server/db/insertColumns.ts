import { sql, type RawBuilder } from 'kysely';
import type { Db, Tables } from './Db.ts';

/** Rows in one statement: enough to hide its cost, and few enough to build without a pause. */
export const ROWS_AT_ONCE = 10_000;

type Value = string | number | bigint | boolean | null | undefined;

/** A column's SQL type, and how to get its value from a row. */
export type Column<Row> = [
  type: 'smallint' | 'integer' | 'bigint' | 'boolean' | 'date' | 'text' | 'jsonb' | 'timestamptz',
  valueOf: (row: Row) => Value,
];

/** Rows as a table named `given`. Each column travels as one array, which is quick to parse. */
export function givenRows<Row>(
  rows: readonly Row[],
  columns: Record<string, Column<Row>>,
): RawBuilder<unknown> {
  const arrays = Object.values(columns).map(([type, valueOf]) => {
    const values = rows.map(valueOf);
    // `unnest` fills up a short array with nulls.
    values.length = values.findLastIndex((value) => value !== undefined && value !== null) + 1;
    return sql`${`{${values.map(spell).join()}}`}::text::${sql.raw(type)}[]`;
  });
  const names = Object.keys(columns).map((name) => sql.ref(name));
  return sql`unnest(${sql.join(arrays)}) as given (${sql.join(names)})`;
}

function spell(value: Value): string {
  if (value === undefined || value === null) return 'null';
  return typeof value === 'string' ? `"${value.replace(/["\\]/g, '\\$&')}"` : String(value);
}

/** Inserts any number of rows in a few wide statements. `ending` may say what to do on a conflict. */
export async function insertColumns<Table extends keyof Tables, Row>(
  db: Db,
  table: Table,
  rows: readonly Row[],
  columns: { [Name in keyof Tables[Table]]?: Column<NoInfer<Row>> },
  ending: RawBuilder<unknown> = sql``,
): Promise<void> {
  const names = sql.join(Object.keys(columns).map((name) => sql.ref(name)));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    const given = givenRows(batch, columns as Record<string, Column<Row>>);
    await sql`insert into ${sql.table(table)} (${names}) select * from ${given} ${ending}`.execute(
      db,
    );
  }
}
