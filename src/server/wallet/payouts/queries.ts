import type { Selectable, SelectQueryBuilder } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import type { Model } from '../../operations/Handler.ts';

export type PayoutRow = Selectable<Tables['withdrawals']> &
  Pick<Tables['payouts'], 'status' | 'reason' | 'settledAt'> & {
    number: string;
    memberId: number;
    memberNo: string;
    batch: string | null;
  };
type Payouts = SelectQueryBuilder<
  Tables,
  'payouts' | 'withdrawals' | 'applications' | 'users',
  PayoutRow
>;

/** It bounds the size of a file, and the work of failing a whole batch. */
const MOST_IN_BATCH = 1000;

export function payouts(db: Db): Payouts {
  return db
    .selectFrom('payouts')
    .innerJoin('withdrawals', 'withdrawals.id', 'payouts.id')
    .innerJoin('applications', 'applications.id', 'payouts.id')
    .innerJoin('users', 'users.id', 'memberId')
    .selectAll('withdrawals')
    .select(['payouts.status', 'payouts.reason', 'settledAt'])
    .select(['number', 'memberId', 'account as memberNo'])
    .select((row) =>
      row
        .selectFrom('payoutBatches')
        .select('payoutBatches.number')
        .whereRef('payoutBatches.id', '=', 'batchId')
        .as('batch'),
    );
}

export function nextBatch(db: Db): Payouts {
  return payouts(db)
    .where('payouts.status', '=', 'waiting')
    .orderBy('payouts.id')
    .limit(MOST_IN_BATCH);
}

export function totalOf(rows: readonly PayoutRow[]): bigint {
  return rows.reduce((sum, { payout }) => sum + payout, 0n);
}

export function toPayout(row: PayoutRow): Model<'Payout'> {
  const { id, number, status, batch, memberNo, bankName, accountNumber, accountName, reason } = row;
  return {
    ...{ id, number, status, batch, memberNo, bankName, accountNumber, accountName, reason },
    points: fromHundredths(row.points),
    fee: fromHundredths(row.fee),
    payout: fromHundredths(row.payout),
    settledAt: row.settledAt?.toISOString() ?? null,
  };
}
