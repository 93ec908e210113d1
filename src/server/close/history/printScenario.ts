import type { PlanSettings } from '../../../plan/PlanSettings.ts';
import type { ScenarioEvent } from '../../../plan/scenario/Scenario.ts';
import { planOn } from '../../awards/planVersions.ts';
import type { Context } from '../../Context.ts';
import type { Db } from '../../db/Db.ts';
import { addDays, dayOf, type Day } from '../../time/days.ts';
import { knownLevels } from '../knownLevels.ts';
import { closedDays, type PastDay } from './closedDays.ts';
import { readMemberEvents, readOrderEvents } from './readEvents.ts';

/** The closed days as a scenario's JSON text, a piece at a time, with a line for each event. */
export async function* printScenario({ db, now }: Context): AsyncGenerator<string> {
  const days = await closedDays(db);
  const through = days.at(-1)?.day ?? addDays(dayOf(now), -1);
  const first = days[0]?.settings ?? (await planOn(db, through)).plan;
  yield `{"plan": ${JSON.stringify(first)},\n"events": [`;
  let separator = '';
  for await (const events of readAllEvents(db, first, days)) {
    if (events.length === 0) continue;
    yield separator + events.map((event) => `\n${JSON.stringify(event)}`).join();
    separator = ',';
  }
  yield `\n],\n"through": "${through}"}\n`;
}

async function* readAllEvents(
  db: Db,
  first: PlanSettings,
  days: readonly PastDay[],
): AsyncGenerator<ScenarioEvent[]> {
  let current = first;
  function changeTo(day: Day, plan: PlanSettings): ScenarioEvent[] {
    const isChange = plan !== current;
    current = plan;
    return isChange ? [{ day, type: 'plan', plan }] : [];
  }
  for (const { day, settings } of days) {
    yield changeTo(day, await withPassingLevels(db, day, settings, current));
    yield* readMemberEvents(db, day);
    yield changeTo(day, settings);
    yield await readOrderEvents(db, day);
  }
}

/**
 * The day's plan, with any level that it lacks but that somebody had for a part of the day. A
 * scenario checks levels at each event, though only the plan at the day's end pays.
 */
async function withPassingLevels(
  db: Db,
  day: Day,
  plan: PlanSettings,
  before: PlanSettings,
): Promise<PlanSettings> {
  const given = await db
    .selectFrom('memberEvents')
    .select('level')
    .distinct()
    .where('day', '=', day)
    .execute();
  const passing = new Set([
    ...before.levels.map(({ id }) => id),
    ...given.flatMap(({ level }) => level ?? []),
  ]);
  for (const { id } of plan.levels) passing.delete(id);
  if (passing.size === 0) return plan;
  const known = [...(await knownLevels(db)).values()];
  return { ...plan, levels: [...plan.levels, ...known.filter(({ id }) => passing.has(id))] };
}
