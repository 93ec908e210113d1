import { fromHundredths, toHundredths, type Hundredths } from '../../../contract/amount.ts';
import { hasPending } from '../../approvals/apply.ts';
import type { Context } from '../../Context.ts';
import { sumOf } from '../../db/sumOf.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import type { Model } from '../../operations/Handler.ts';
import { dayOf, withinDays } from '../../time/days.ts';
import { accountsOf, labelOf } from '../collectionAccounts/queries.ts';
import { payoutCurrency, withdrawalRules } from '../settings.ts';
import { withdrawalFlow } from './flow.ts';

/** The facts that the contract's withdrawal rules are judged against. */
export async function readTerms(
  context: Context,
  memberId: number,
): Promise<Model<'WithdrawalTerms'>> {
  const { db } = context;
  const rules = await withdrawalRules.read(db);
  const { bonus } = (await readBalances(db, memberId)).available;
  const left = toHundredths(rules.dailyCap) - (await withdrawnToday(context, memberId));
  const leftToday = Math.max(fromHundredths(left), 0);
  const accounts = await accountsOf(db, memberId)
    .where('enabled', '=', true)
    .orderBy('id')
    .execute();

  return {
    ...rules,
    ...(await payoutCurrency.read(db)),
    bonus,
    leftToday,
    withdrawable: Math.min(bonus, leftToday),
    hasPending: await hasPending(db, withdrawalFlow, memberId),
    accounts: accounts.map((account) => {
      const { id, bankName, accountNumber, accountName } = account;
      return { id, label: labelOf(account), bankName, accountNumber, accountName };
    }),
  };
}

/** A withdrawal counts on the day it was applied for, unless its points came back. */
async function withdrawnToday({ db, now }: Context, memberId: number): Promise<Hundredths> {
  const today = dayOf(now);
  const { points } = await db
    .selectFrom('withdrawals')
    .innerJoin('applications', 'applications.id', 'withdrawals.id')
    .select(sumOf('points').as('points'))
    .where('memberId', '=', memberId)
    .where('status', 'in', ['pending', 'approved'])
    .where((where) => withinDays(where.ref('appliedAt'), { from: today, to: today }))
    .executeTakeFirstOrThrow();
  return points;
}
