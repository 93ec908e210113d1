import { fromHundredths } from '../../../contract/amount.ts';
import { hasPending } from '../../approvals/apply.ts';
import { owedBy } from '../../awards/owedBy.ts';
import type { Context } from '../../Context.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import type { Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import { accountsOf, labelOf } from '../collectionAccounts/queries.ts';
import { rateOf, RINGGIT } from '../currencies/queries.ts';
import { leftOf } from '../leftOf.ts';
import { withdrawalRules } from '../settings.ts';
import { withdrawalFlow } from './flow.ts';
import { withdrawnOn } from './queries.ts';

/** The facts that the contract's withdrawal rules are judged against. */
export async function readTerms(
  { db, now }: Context,
  memberId: number,
): Promise<Model<'WithdrawalTerms'>> {
  const rules = await withdrawalRules.read(db);
  const { bonus } = (await readBalances(db, memberId)).available;
  const leftToday = leftOf(rules.dailyCap, await withdrawnOn(db, memberId, dayOf(now)));
  const owed = fromHundredths(await owedBy(db, memberId));
  const accounts = await accountsOf(db, memberId)
    .where('enabled', '=', true)
    .orderBy('id')
    .execute();

  return {
    ...rules,
    currency: RINGGIT,
    exchangeRate: await rateOf(db, RINGGIT),
    bonus,
    leftToday,
    owed,
    withdrawable: owed > 0 ? 0 : Math.min(bonus, leftToday),
    hasPending: await hasPending(db, withdrawalFlow, memberId),
    accounts: accounts.map((account) => {
      const { id, bankName, accountNumber, accountName } = account;
      return { id, label: labelOf(account), bankName, accountNumber, accountName };
    }),
  };
}
