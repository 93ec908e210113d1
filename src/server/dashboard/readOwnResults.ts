import assert from 'node:assert';
import { amountsOf, fromHundredths } from '../../contract/amount.ts';
import { POSITIONS } from '../../plan/Position.ts';
import { areasOn } from '../close/areasOn.ts';
import { lastClosedDay } from '../close/lastClosedDay.ts';
import type { Db } from '../db/Db.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { inPeriods, type Dated } from '../reports/inPeriods.ts';
import { readPayoutDays } from '../reports/sources/readPayoutDays.ts';
import { sumsOf } from '../reports/sumsOf.ts';
import type { Day } from '../time/days.ts';
import { recentDays } from './recentDays.ts';

/** Reads a month of the rows that the closes wrote for her, whatever the size of her team. */
export async function readOwnResults(call: Call): Promise<Model<'OwnResults'>> {
  const { db } = call;
  const { id } = callerOf(call);
  const closedDay = await lastClosedDay(db);
  if (closedDay === null) return { closedDay, lastNet: 0, net: 0, days: [], areas: [] };

  const days = await readIncome(db, id, closedDay);
  const areas = (await areasOn(db, [id], closedDay)).get(id);
  assert(areas, 'it gives every member who was asked for');

  return {
    closedDay,
    ...amountsOf({ lastNet: days.at(-1)?.net ?? 0n, ...sumsOf(['net'], days) }),
    days: days.map(({ day, net }) => ({ day, net: fromHundredths(net) })),
    areas: POSITIONS.map((position) => ({
      position,
      ...amountsOf({ volume: areas.total[position], carry: areas.carry[position] }),
    })),
  };
}

async function readIncome(db: Db, memberId: number, closedDay: Day): Promise<Dated<'net'>[]> {
  const range = recentDays(closedDay);
  const payouts = await readPayoutDays(db, { ...range, memberId });
  return payouts.length === 0 ? [] : inPeriods(['net'], payouts, range);
}
