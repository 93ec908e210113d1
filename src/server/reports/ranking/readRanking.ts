import { sql } from 'kysely';
import { toHundredths } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { maskName } from '../../text/mask.ts';
import type { Extent } from '../Extent.ts';
import { openView } from '../openView.ts';
import { readJoinDays } from '../sources/readJoinDays.ts';
import { readPayoutDays } from '../sources/readPayoutDays.ts';
import { readSalesDays } from '../sources/readSalesDays.ts';
import { sumsOf } from '../sumsOf.ts';
import { readsEverybody } from '../whoseFigures.ts';
import { leadersOf } from './leadersOf.ts';
import { RANKED, rankedFigures } from './rankMembers.ts';

/** It covers closed days only. Those never change, so it needs no snapshot. */
export async function readRanking(
  call: Call,
  { by = 'income', ...input }: Input<'getRankingReport'>,
): Promise<Model<'RankingReport'>> {
  const { db } = call;
  const { member, extent, heading } = await openView(call, input, 'ranking');
  const { closedDay } = heading;
  const hasClosedDays = closedDay !== null && closedDay >= extent.from;
  const closed = { ...extent, to: hasClosedDays && closedDay < extent.to ? closedDay : extent.to };
  const leaders = (hasClosedDays ? await leadersOf(db, closed) : [])
    .filter((leader) => leader[by] > 0)
    .sort((a, b) => b[by] - a[by] || a.memberId - b.memberId)
    .slice(0, RANKED);

  const people = await db
    .selectFrom('users')
    .select(['id', 'account', 'name'])
    .where(sql<boolean>`id = any(${leaders.map(({ memberId }) => memberId)}::integer[])`)
    .execute();
  const rows = leaders.map(({ memberId, ...figures }, index) => {
    const { account, name = '' } = people.find(({ id }) => id === memberId) ?? {};
    const isOwn = memberId === member?.id;
    return {
      place: index + 1,
      rank: leaders.findIndex((leader) => leader[by] === figures[by]) + 1,
      ...(readsEverybody(call)
        ? { name, memberNo: account }
        : { name: isOwn ? name : maskName(name) }),
      ...figures,
      isOwn,
    };
  });

  const inHundredths = leaders.map(({ income, sales, growth }) => ({
    income: toHundredths(income),
    sales: toHundredths(sales),
    growth: BigInt(growth),
  }));
  const nothing = { income: 0, sales: 0, growth: 0 };
  const summary = {
    ...rankedFigures(sumsOf(['income', 'sales', 'growth'], inHundredths)),
    ownRank: rows.find(({ isOwn }) => isOwn)?.rank ?? null,
    own: member && (hasClosedDays ? await readOwn(db, closed) : nothing),
  };
  return { ...heading, ...pageOf(rows, input), summary };
}

async function readOwn(db: Db, extent: Extent): Promise<Model<'RankedFigures'>> {
  const { gross } = sumsOf(['gross'], await readPayoutDays(db, extent));
  const { sales } = sumsOf(['sales'], await readSalesDays(db, extent));
  const { newMembers } = sumsOf(['newMembers'], await readJoinDays(db, extent));
  return rankedFigures({ income: gross, sales, growth: newMembers });
}
