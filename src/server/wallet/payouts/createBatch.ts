import { sql } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import { nextNumber } from '../nextNumber.ts';
import { bankFile } from './bankFile.ts';
import { nextBatch, totalOf } from './queries.ts';

/** Gives the new batch's ID. Of two at once, the second waits and then finds those payouts gone. */
export async function createBatch(call: Call): Promise<number> {
  const { db, now } = call;
  const rows = await nextBatch(db).forUpdate('payouts').execute();
  if (rows.length === 0) throw Refusal.of('errors.nothingToPay');

  const number = await nextNumber(db, 'B');
  const [count, total] = [rows.length, totalOf(rows)];
  const file = await bankFile(number, rows);
  const { id } = await db
    .insertInto('payoutBatches')
    .values({
      ...{ number, count, total, createdAt: now, createdBy: callerOf(call).id },
      file: sql<Uint8Array>`decode(${file.toString('base64')}, 'base64')`,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const ids = rows.map((row) => row.id);
  await db
    .updateTable('payouts')
    .set({ status: 'sent', batchId: id })
    .where('id', 'in', ids)
    .execute();
  await writeLog(call, 'payoutBatchCreated', number, { count, total: fromHundredths(total) });
  return id;
}
