import { sql } from 'kysely';
import { accountKey } from '../../auth/accountKey.ts';
import type { Db } from '../../db/Db.ts';
import type { Newcomer, Report } from './Newcomer.ts';

/** What no two members may share: its column, where it is stored, and what to say if it is there. */
const UNIQUE = [
  ['memberNo', 'users', 'account_key', 'errors.memberNoTaken'],
  ['phone', 'users', 'phone', 'errors.phoneTaken'],
  ['idNumber', 'profiles', 'id_number', 'errors.idNumberTaken'],
  ['centerNo', 'centers', 'center_no', 'imports.problem.centerNoTaken'],
] as const;

/** Reports the values that an earlier row or an existing member has too. */
export async function findClashes(
  db: Db,
  newcomers: readonly Newcomer[],
  report: Report,
): Promise<void> {
  for (const [column, table, stored, message] of UNIQUE) {
    const rowOf = new Map<string, number>();
    for (const { row, [column]: value } of newcomers) {
      if (!value) continue;
      const key = column === 'memberNo' ? accountKey(value) : value;
      const other = rowOf.get(key);
      if (other === undefined) rowOf.set(key, row);
      else report({ row, column, message: 'imports.problem.repeated', values: { row: other } });
    }

    const { rows } = await sql<{ value: string }>`
      select value from unnest(${[...rowOf.keys()]}::text[]) as value
      where value in (select ${sql.raw(stored)} from ${sql.table(table)})`.execute(db);
    for (const { value } of rows) report({ row: rowOf.get(value) ?? 0, column, message });
  }
}
