import { resultOf, type DayResult } from '../../../plan/scenario/resultOf.ts';
import type { Db } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import { closedDays } from './closedDays.ts';
import { memberNumbers } from './memberNumbers.ts';

/** What each closed day really paid, from the stored lines and payouts. */
export async function* readResults(db: Db): AsyncGenerator<DayResult> {
  for (const { day, fund } of await closedDays(db)) {
    const lines = await db
      .selectFrom('awardLines')
      .select(['memberId as member', 'award', sumOf('amount').as('amount')])
      .where('day', '=', day)
      .groupBy(['memberId', 'award'])
      .execute();
    if (lines.length === 0) continue;
    const payouts = await db
      .selectFrom('awardPayouts')
      .select(['memberId as member', 'gross', 'tax', 'repeat', 'bonus', 'owed'])
      .where('day', '=', day)
      .execute();
    const numberOf = await memberNumbers(
      db,
      payouts.map(({ member }) => member),
    );
    const result = resultOf({ day, fund, lines, payouts }, numberOf);
    if (result) yield result;
  }
}
