import { sql } from 'kysely';
import { amountsOf } from '../../../contract/amount.ts';
import { pageOf } from '../../db/pageOf.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { optionsOf } from '../../system/optionsOf.ts';
import { joinedWithin } from '../../team/joinedWithin.ts';
import { openView } from '../openView.ts';
import { salesOf } from '../sources/salesOf.ts';
import { sumsOf, type Sums } from '../sumsOf.ts';

const FIGURES = ['members', 'newMembers', 'orders', 'sales', 'pv'] as const;

type Figures = Sums<(typeof FIGURES)[number]>;

/** Members by the state that they live in, and sales by the state that they were sent to. */
export async function readRegions(
  call: Call,
  input: Input<'getRegionReport'>,
): Promise<Model<'RegionReport'>> {
  const { db, translate } = call;
  const { member, extent, heading } = await openView(call, input, 'region');
  const joined = await joinedWithin(db, extent);
  // No close sums a team by state, and walking a whole team would take too long.
  const circle =
    member &&
    sql`select ${member.id}::integer union all select id from members where sponsor_id = ${member.id}`;

  const { rows } = await sql<Figures & { country: string; state: string | null }>`
    select country, state, ${sumOf('members')} as members, ${sumOf('new_members')} as new_members,
      ${sumOf('orders')} as orders, ${sumOf('goods')} as sales, ${sumOf('pv')} as pv
    from (
      select country, state, 1 as members, (id >= ${joined.from})::integer as new_members,
        0 as orders, 0 as goods, 0 as pv
      from profiles where id < ${joined.to} and ${circle ? sql`id in (${circle})` : sql`true`}
      union all
      select country, state, 0, 0, orders, goods, pv from ${salesOf(extent, circle)}
    ) as both_kinds
    group by country, state
    order by sales desc, members desc, country, state`.execute(db);

  const countries = new Intl.DisplayNames(call.language, { type: 'region' });
  const states = new Map(optionsOf(call, 'state').map(({ value, label }) => [value, label]));
  const regions = rows.map(({ country, state, ...figures }) => ({
    key: `${country} ${state}`,
    country: countries.of(country) ?? country,
    state: state === null ? translate('reports.noState') : (states.get(state) ?? state),
    ...toWire(figures),
  }));
  return { ...heading, ...pageOf(regions, input), summary: toWire(sumsOf(FIGURES, rows)), regions };
}

function toWire({ members, newMembers, orders, ...amounts }: Figures): Model<'RegionSums'> {
  return {
    members: Number(members),
    newMembers: Number(newMembers),
    orders: Number(orders),
    ...amountsOf(amounts),
  };
}
