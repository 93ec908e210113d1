import { percentOf, toHundredths } from '../../../contract/amount.ts';
import { Fraction } from '../../../contract/Fraction.ts';
import { apply } from '../../approvals/apply.ts';
import { found } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import { accountsOf, bankDetailsOf } from '../collectionAccounts/queries.ts';
import { rateOf, RINGGIT } from '../currencies/queries.ts';
import { requireReviewed } from '../requireReviewed.ts';
import { withdrawalRules } from '../settings.ts';
import { withdrawalFlow } from './flow.ts';
import { readWithdrawal } from './queries.ts';

/** Prices a withdrawal and holds its points. Its rules are the contract's, and have been met. */
export async function applyForWithdrawal(
  call: Call,
  input: Input<'applyForWithdrawal'>,
): Promise<Model<'Withdrawal'>> {
  const { db } = call;
  const memberId = callerOf(call).id;
  const account = found(
    await accountsOf(db, memberId).where('id', '=', input.accountId).executeTakeFirst(),
  );
  const { feeRate } = await withdrawalRules.read(db);
  const exchangeRate = await rateOf(db, RINGGIT);
  requireReviewed(input.feeRate, feeRate);
  requireReviewed(input.exchangeRate, exchangeRate);

  const points = toHundredths(input.points);
  const fee = percentOf(points, feeRate);

  const id = await apply(call, withdrawalFlow, {
    memberId,
    points: { kind: 'bonus', amount: points },
  });
  await db
    .insertInto('withdrawals')
    .values({
      id,
      points,
      feeRate: String(feeRate),
      fee,
      currency: RINGGIT,
      exchangeRate: String(exchangeRate),
      payout: new Fraction(points - fee).times(Fraction.of(exchangeRate)).cut(0).numerator,
      ...bankDetailsOf(account),
      remarks: trimmed(input.remarks),
    })
    .execute();
  return readWithdrawal(db, memberId, id);
}
