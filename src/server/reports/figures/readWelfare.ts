import { amountsOf } from '../../../contract/amount.ts';
import { levelNames } from '../../awards/planVersions.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import { monthOf } from '../monthOf.ts';
import { openView } from '../openView.ts';
import { tabulate } from '../tabulate.ts';

/** Every pool for the company, and for a member those that she shared in. */
export async function readWelfare(
  call: Call,
  input: Input<'getWelfareReport'>,
): Promise<Model<'WelfareReport'>> {
  const { member, extent, heading } = await openView(call, input);
  const all = call.db
    .selectFrom('welfarePools as pools')
    .selectAll('pools')
    .where(amongDays('pools.day', extent))
    .orderBy('pools.day', 'desc')
    .orderBy('minDirects', 'desc');
  const chosen = member
    ? all.innerJoin('welfareHolders as held', (join) =>
        join
          .onRef('held.day', '=', 'pools.day')
          .onRef('held.level', '=', 'pools.level')
          .on('memberId', '=', member.id),
      )
    : all;
  const pools = (await chosen.execute()).map((pool) => ({
    ...pool,
    paid: pool.share * BigInt(member ? 1 : pool.holders),
  }));

  const nameOf = await levelNames(call, 'welfareLevels');
  const rows = pools.map(({ day, level, rate, holders, pool, share, paid }) => ({
    ...{ key: `${day} ${level}`, month: monthOf(day), level: nameOf(level), holders },
    ...amountsOf({ rate: BigInt(rate), pool, share, paid }),
  }));
  const { summary, series } = tabulate(['paid'], pools, { ...extent, period: 'month' }, amountsOf);
  const months = series.map(({ day, paid }) => ({ month: monthOf(day), paid }));
  return { ...heading, ...pageOf(rows, input), summary, series: months };
}
