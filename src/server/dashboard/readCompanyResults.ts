import { amountsOf, fromHundredths } from '../../contract/amount.ts';
import { payoutRatio } from '../awards/payoutRatio.ts';
import type { Db } from '../db/Db.ts';
import { sumOf } from '../db/sumOf.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import type { Range } from '../reports/Extent.ts';
import { inPeriods } from '../reports/inPeriods.ts';
import { readJoinDays } from '../reports/sources/readJoinDays.ts';
import { readSalesDays } from '../reports/sources/readSalesDays.ts';
import { sumsOf } from '../reports/sumsOf.ts';
import { amongDays } from '../time/amongDays.ts';
import { dayOf } from '../time/days.ts';
import { recentDays } from './recentDays.ts';

const FIGURES = ['sales', 'newMembers'] as const;

export async function readCompanyResults({ db, now }: Call): Promise<Model<'CompanyResults'>> {
  const range = recentDays(dayOf(now));
  const rows = [...(await readSalesDays(db, range)), ...(await readJoinDays(db, range))];
  const days = inPeriods(FIGURES, rows, range);
  const { sales, newMembers } = sumsOf(FIGURES, days);
  return {
    ...amountsOf({ sales, salesToday: days.at(-1)?.sales ?? 0n }),
    newMembers: Number(newMembers),
    payoutRatio: await readPayoutRatio(db, range),
    days: days.map((one) => ({
      day: one.day,
      sales: fromHundredths(one.sales),
      newMembers: Number(one.newMembers),
    })),
  };
}

async function readPayoutRatio(db: Db, range: Range): Promise<number | null> {
  const { awarded, pv, refunded } = await db
    .selectFrom('closes')
    .select([sumOf('awarded').as('awarded'), sumOf('pv').as('pv')])
    .select(sumOf('refundedPv').as('refunded'))
    .where(amongDays('day', range))
    .executeTakeFirstOrThrow();
  return payoutRatio(awarded, pv - refunded);
}
