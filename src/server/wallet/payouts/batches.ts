import { sql, type SelectQueryBuilder } from 'kysely';
import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { found } from '../../errors/Refusal.ts';
import type { Model } from '../../operations/Handler.ts';

interface Row {
  id: number;
  number: string;
  count: number;
  total: Hundredths;
  createdAt: Date;
  createdBy: string;
  failed: number;
  unsettled: number;
  unsettledTotal: Hundredths;
}

export function batches(db: Db): SelectQueryBuilder<Tables, 'payoutBatches' | 'users', Row> {
  const rowsThatAre = (status: Model<'PayoutStatus'>): ReturnType<typeof sql> => sql`
    from payouts join withdrawals using (id)
    where batch_id = payout_batches.id and status = ${status}`;
  return db
    .selectFrom('payoutBatches')
    .innerJoin('users', 'users.id', 'createdBy')
    .select(['payoutBatches.id', 'number', 'count', 'total', 'payoutBatches.createdAt'])
    .select([
      'name as createdBy',
      sql<number>`(select count(*)::integer ${rowsThatAre('failed')})`.as('failed'),
      sql<number>`(select count(*)::integer ${rowsThatAre('sent')})`.as('unsettled'),
      sql<Hundredths>`(select coalesce(sum(payout), 0)::bigint ${rowsThatAre('sent')})`.as(
        'unsettledTotal',
      ),
    ]);
}

export async function readBatch(db: Db, id: number): Promise<Model<'PayoutBatch'>> {
  return toBatch(found(await batches(db).where('payoutBatches.id', '=', id).executeTakeFirst()));
}

export function toBatch(row: Row): Model<'PayoutBatch'> {
  return {
    ...row,
    status: statusOf(row),
    createdAt: row.createdAt.toISOString(),
    total: fromHundredths(row.total),
    unsettledTotal: fromHundredths(row.unsettledTotal),
  };
}

function statusOf({ count, failed, unsettled }: Row): Model<'PayoutBatch'>['status'] {
  if (unsettled > 0) return 'sent';
  if (failed === 0) return 'paid';
  return failed === count ? 'failed' : 'partlyFailed';
}
