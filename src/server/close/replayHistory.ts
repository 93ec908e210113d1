import type { Hundredths } from '../../contract/amount.ts';
import { Books } from '../../plan/Books.ts';
import { closeDay } from '../../plan/closeDay.ts';
import type { Line } from '../../plan/Line.ts';
import { inStrides } from '../../plan/Pausing.ts';
import { toPlan, type Plan } from '../../plan/Plan.ts';
import type { PlanSettings } from '../../plan/PlanSettings.ts';
import { nearestLevel } from '../../plan/settings/nearestLevel.ts';
import type { Db } from '../db/Db.ts';
import { sumOf } from '../db/sumOf.ts';
import type { Day } from '../time/days.ts';
import { foldEvents } from './day/foldEvents.ts';
import { readBuyBacks, readOrders } from './day/readOrders.ts';
import { closedDays } from './history/closedDays.ts';
import { knownLevels } from './knownLevels.ts';
import { Totals } from './Totals.ts';
import { withPauses } from './withPauses.ts';

export interface Replay {
  /** The closed days that were compared. */
  from: Day;
  to: Day;
  /** Their net PV. */
  pv: Hundredths;
  paid: Totals;
  replayed: Totals;
}

/**
 * What the closed days `from` to `to` would have paid under another plan, beside what they paid.
 * Earlier days keep their own plans, so both begin with the same carries and fund. It takes as long
 * as the whole history is, and gives nothing if no closed day is in the range.
 */
export async function replayHistory(
  db: Db,
  settings: PlanSettings,
  range: { from?: Day; to?: Day } = {},
): Promise<Replay | undefined> {
  const days = (await closedDays(db)).filter(({ day }) => day <= (range.to ?? day));
  const from = days.find(({ day }) => day >= (range.from ?? day))?.day;
  const to = days.at(-1)?.day;
  if (from === undefined || to === undefined) return undefined;

  const draft = await withStandIns(db, settings);
  const books = new Books(draft);
  const linesOf = await linesToKeep(db);
  const replay = { from, to, pv: 0n, paid: await readPaid(db, from, to), replayed: new Totals() };

  for (const { day, settings: own, planVersion } of days) {
    if (day === from) books.changePlan(draft);
    if (day < from && books.plan.version !== planVersion)
      books.changePlan(toPlan(own, planVersion));
    await foldEvents(db, books, day);
    const orders = await readOrders(db, day);
    const refunds = (await readBuyBacks(db, day)).map((buyBack) => ({
      ...buyBack,
      lines: linesOf.get(buyBack.order.id) ?? [],
    }));
    const closed = await withPauses(closeDay(books, { day, orders, refunds }));
    const take = (line: Line): void => {
      linesOf.get(line.order)?.push(line);
      if (day >= from) replay.replayed.add(line);
    };
    await withPauses(inStrides(closed.lines, take));
    if (day >= from) replay.pv += closed.pv - closed.refundedPv;
  }
  return replay;
}

/** Whoever once had a level that the plan lacks earns by its nearest. */
async function withStandIns(db: Db, settings: PlanSettings): Promise<Plan> {
  const plan = toPlan(settings);
  for (const { id, price } of (await knownLevels(db)).values()) {
    const standIn = plan.levels.get(id) ?? plan.levels.get(nearestLevel(settings, price));
    if (standIn) plan.levels.set(id, standIn);
  }
  return plan;
}

/** An empty list for each order that is bought back: only their lines are needed again. */
async function linesToKeep(db: Db): Promise<Map<number | undefined, Line[]>> {
  const orders = await db
    .selectFrom('volumes')
    .select('id')
    .where('refundedOn', 'is not', null)
    .where('countsOn', 'is not', null)
    .execute();
  return new Map(orders.map(({ id }) => [id, []]));
}

async function readPaid(db: Db, from: Day, to: Day): Promise<Totals> {
  const sums = await db
    .selectFrom('awardLines')
    .select(['memberId as member', 'award', sumOf('amount').as('amount')])
    .where('day', '>=', from)
    .where('day', '<=', to)
    .groupBy(['memberId', 'award'])
    .execute();
  const totals = new Totals();
  await withPauses(inStrides(sums, (sum) => totals.add(sum)));
  return totals;
}
