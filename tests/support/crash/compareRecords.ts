import { sql } from 'kysely';
import type { Db } from '../../../src/server/db/Db.ts';
import { moves } from './moves.ts';
import type { Acknowledged } from './Traffic.ts';

/** Names each acknowledged operation that has no record, and each record beyond those. */
export async function compareRecords(db: Db, acknowledged: Acknowledged[]): Promise<string[]> {
  const faults: string[] = [];
  for (const [kind, { records }] of Object.entries(moves)) {
    const { rows } = await sql.raw<{ line: string }>(records).execute(db);
    // Each line begins with its record's ID, so no two are alike.
    const unclaimed = new Set(rows.map(({ line }) => line));
    for (const { call, line } of acknowledged) {
      if (call.kind === kind && !unclaimed.delete(line)) faults.push(`lost: ${kind} ${line}`);
    }
    for (const line of unclaimed) faults.push(`never acknowledged: ${kind} ${line}`);
  }
  return faults;
}
