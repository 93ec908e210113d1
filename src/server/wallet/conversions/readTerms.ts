import type { Context } from '../../Context.ts';
import { sumOf } from '../../db/sumOf.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import type { Data } from '../../operations/Handler.ts';
import { dayOf, withinDays } from '../../time/days.ts';
import { leftOf } from '../leftOf.ts';
import { conversionRules } from '../settings.ts';

/** A member's writes take turns, so the cap holds however many she sends at once. */
export async function readConversionTerms(
  { db, now }: Context,
  memberId: number,
): Promise<Data<'getConversionTerms'>> {
  const { dailyCap } = await conversionRules.read(db);
  const { bonus, order } = (await readBalances(db, memberId)).available;
  const today = dayOf(now);
  const { used } = await db
    .selectFrom('conversions')
    .select(sumOf('points').as('used'))
    .where('memberId', '=', memberId)
    .where((where) => withinDays(where.ref('at'), { from: today, to: today }))
    .executeTakeFirstOrThrow();
  const leftToday = leftOf(dailyCap, used);
  return {
    ...{ bonus, order, dailyCap, leftToday },
    convertibleBonus: Math.min(bonus, leftToday),
    convertibleOrder: Math.min(order, leftToday),
  };
}
