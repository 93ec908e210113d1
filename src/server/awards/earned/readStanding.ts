import { sql } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import { lastClosedDay } from '../../close/lastClosedDay.ts';
import type { Db } from '../../db/Db.ts';
import { inSnapshot } from '../../db/inSnapshot.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import type { Day } from '../../time/days.ts';
import { owedBy } from '../owedBy.ts';
import { whoseAwards } from './whoseAwards.ts';

export async function readStanding(
  call: Call,
  input: Input<'getAwardStanding'>,
): Promise<Model<'AwardStanding'>> {
  const { id, memberNo, name } = await whoseAwards(call, input.memberNo);
  return inSnapshot(call.db, async (db) => {
    const owed = await owedBy(db, id);
    return {
      memberNo,
      name,
      lastClosedDay: await lastClosedDay(db),
      owed: fromHundredths(owed),
      owedSince: owed > 0n ? await firstDayOfDebt(db, id) : null,
    };
  });
}

/** The last day that she began with no debt. */
async function firstDayOfDebt(db: Db, memberId: number): Promise<Day | null> {
  const payout = await db
    .selectFrom('awardPayouts')
    .select('day')
    .where('memberId', '=', memberId)
    .where(sql<boolean>`awarded - gross + owed = 0`)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return payout?.day ?? null;
}
