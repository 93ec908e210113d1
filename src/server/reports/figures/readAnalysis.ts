import { amountsOf } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Extent } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';
import { openView } from '../openView.ts';
import { readAreaDays } from '../sources/readAreaDays.ts';
import { readJoinDays } from '../sources/readJoinDays.ts';
import { readPayoutDays } from '../sources/readPayoutDays.ts';
import { readSalesDays } from '../sources/readSalesDays.ts';
import { tabulate } from '../tabulate.ts';

const INDICATORS = ['gross', 'net', 'sales', 'pv', 'orders', 'countedPv', 'newMembers'] as const;

export async function readAnalysis(
  call: Call,
  input: Input<'getAnalysisReport'>,
): Promise<Model<'AnalysisReport'>> {
  const { db } = call;
  const { extent, heading } = await openView(call, input, 'analysis');
  const days = [
    ...(await readPayoutDays(db, extent)),
    ...(await readSalesDays(db, extent)),
    ...(await readCountedPv(db, extent)).filter(({ countedPv }) => countedPv !== 0n),
    ...(await readJoinDays(db, extent)),
  ];
  const { rows, ...sums } = tabulate(
    INDICATORS,
    days,
    { ...input, rowsBy: input.period },
    ({ orders, newMembers, ...amounts }) => ({
      ...amountsOf(amounts),
      orders: Number(orders),
      newMembers: Number(newMembers),
    }),
  );
  return { ...heading, ...pageOf(rows, input), ...sums };
}

/** The net PV that the closes counted: all of it, or that in a member's areas. */
async function readCountedPv(db: Db, extent: Extent): Promise<Dated<'countedPv'>[]> {
  if (extent.memberId !== undefined) {
    const days = await readAreaDays(db, extent.memberId, extent);
    return days.map(({ day, areaPv }) => ({ day, countedPv: areaPv }));
  }
  return db
    .selectFrom('closes')
    .select((row) => ['day', row('pv', '-', row.ref('refundedPv')).as('countedPv')])
    .where(amongDays('day', extent))
    .execute();
}
