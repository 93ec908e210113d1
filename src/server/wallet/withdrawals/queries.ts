import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Application } from '../../approvals/tables.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import { found } from '../../errors/Refusal.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { withinDays, type Day } from '../../time/days.ts';

type Row = Omit<Selectable<Tables['withdrawals']>, 'bankType' | 'cardPhotoId'> &
  Pick<Application, 'number' | 'status' | 'reason' | 'appliedAt' | 'decidedAt'> & {
    memberNo: string;
    memberName: string;
    payoutStatus: string | null;
    payoutFailure: string | null;
    settledAt: Date | null;
  };
type Withdrawals = SelectQueryBuilder<
  Tables,
  'withdrawals' | 'applications' | 'users' | 'payouts',
  Row
>;

export async function readWithdrawal(
  db: Db,
  memberId: number,
  id: number,
): Promise<Model<'Withdrawal'>> {
  const row = await withdrawals(db, memberId).where('withdrawals.id', '=', id).executeTakeFirst();
  return toWithdrawal(found(row));
}

export async function readWithdrawals(
  db: Db,
  memberId: number,
  input: Input<'listWithdrawals'>,
): Promise<Model<'WithdrawalList'>> {
  const matching = withdrawals(db, memberId)
    .where((where) => where.and({ 'applications.status': input.status }))
    .where((where) => withinDays(where.ref('appliedAt'), input));
  const { rows, total } = await readPage(db, matching, input, {
    keys: { appliedAt: 'appliedAt', decidedAt: 'decidedAt', points: 'points' },
    unique: 'withdrawals.id',
  });
  const { points, fee } = await sumOfOutgoing(matching);
  return { rows: rows.map(toWithdrawal), total, summary: amounts(points, fee) };
}

/** A withdrawal counts on the day that it was applied for. */
export async function withdrawnOn(db: Db, memberId: number, day: Day): Promise<Hundredths> {
  const thatDay = withdrawals(db, memberId).where((where) =>
    withinDays(where.ref('appliedAt'), { from: day, to: day }),
  );
  return (await sumOfOutgoing(thatDay)).points;
}

/** Leaves out those whose points came back: rejected, cancelled, or failed at the bank. */
function sumOfOutgoing(among: Withdrawals): Promise<Record<'points' | 'fee', Hundredths>> {
  return among
    .clearSelect()
    .select([sumOf('points').as('points'), sumOf('fee').as('fee')])
    .where('applications.status', 'in', ['pending', 'approved'])
    .where(sql<boolean>`payouts.status is distinct from 'failed'`)
    .executeTakeFirstOrThrow();
}

function withdrawals(db: Db, memberId: number): Withdrawals {
  return db
    .selectFrom('withdrawals')
    .innerJoin('applications', 'applications.id', 'withdrawals.id')
    .innerJoin('users', 'users.id', 'memberId')
    .leftJoin('payouts', 'payouts.id', 'withdrawals.id')
    .select(['withdrawals.id', 'number', 'account as memberNo', 'name as memberName'])
    .select(['applications.status', 'applications.reason', 'appliedAt', 'decidedAt', 'remarks'])
    .select(['points', 'feeRate', 'fee', 'currency', 'exchangeRate', 'payout'])
    .select(['paymentMethod', 'bankName', 'branch', 'accountNumber', 'accountName'])
    .select(['payouts.status as payoutStatus', 'payouts.reason as payoutFailure', 'settledAt'])
    .where('memberId', '=', memberId);
}

function amounts(points: bigint, fee: bigint): Model<'WithdrawalList'>['summary'] {
  return {
    points: fromHundredths(points),
    fee: fromHundredths(fee),
    netPoints: fromHundredths(points - fee),
  };
}

function toWithdrawal(row: Row): Model<'Withdrawal'> {
  return {
    ...row,
    ...amounts(row.points, row.fee),
    feeRate: Number(row.feeRate),
    exchangeRate: Number(row.exchangeRate),
    payout: fromHundredths(row.payout),
    appliedAt: row.appliedAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
    settledAt: row.settledAt?.toISOString() ?? null,
  };
}
