import type { Selectable, SelectQueryBuilder } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Application } from '../../approvals/tables.ts';
import { accountFilter } from '../../auth/accountKey.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import { found } from '../../errors/Refusal.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { withinDays } from '../../time/days.ts';

type Row = Omit<Selectable<Tables['withdrawals']>, 'bankType'> &
  Pick<Application, 'number' | 'status' | 'reason' | 'appliedAt' | 'decidedAt'> & {
    memberNo: string;
    memberName: string;
  };

/** Limits a read to one member's withdrawals. Only staff read without it. */
interface Owner {
  memberId?: number;
}

export async function readWithdrawal(
  db: Db,
  { id, memberId }: Owner & { id: number },
): Promise<Model<'Withdrawal'>> {
  const row = await withdrawals(db, memberId).where('withdrawals.id', '=', id).executeTakeFirst();
  return toWithdrawal(found(row));
}

export async function readWithdrawals(
  db: Db,
  input: Owner & Input<'listAllWithdrawals'>,
): Promise<Model<'WithdrawalList'>> {
  const { memberId, memberNo, status } = input;
  const matching = withdrawals(db, memberId)
    .where((where) => where.and({ status, accountKey: accountFilter(memberNo) }))
    .where((where) => withinDays(where.ref('appliedAt'), input));

  const { rows, total } = await readPage(db, matching, input, {
    keys: { appliedAt: 'appliedAt', decidedAt: 'decidedAt', points: 'points' },
    unique: 'withdrawals.id',
  });
  const { points, fee } = await matching
    .clearSelect()
    .select([sumOf('points').as('points'), sumOf('fee').as('fee')])
    .executeTakeFirstOrThrow();
  return { rows: rows.map(toWithdrawal), total, summary: amounts(points, fee) };
}

function withdrawals(
  db: Db,
  memberId: number | undefined,
): SelectQueryBuilder<Tables, 'withdrawals' | 'applications' | 'users', Row> {
  return db
    .selectFrom('withdrawals')
    .innerJoin('applications', 'applications.id', 'withdrawals.id')
    .innerJoin('users', 'users.id', 'memberId')
    .select(['withdrawals.id', 'number', 'account as memberNo', 'name as memberName'])
    .select(['status', 'reason', 'appliedAt', 'decidedAt', 'remarks'])
    .select(['points', 'feeRate', 'fee', 'currency', 'exchangeRate', 'payout'])
    .select(['paymentMethod', 'bankName', 'branch', 'accountNumber', 'accountName'])
    .where((where) => where.and({ memberId }));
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
  };
}
