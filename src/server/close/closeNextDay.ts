import type { Members } from '../../plan/Members.ts';
import type { Context } from '../Context.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { takeLock } from '../db/takeLock.ts';
import { sealDay } from '../history/openDay.ts';
import { dayOf, type Day } from '../time/days.ts';
import type { OnStep } from './CloseStep.ts';
import { saveLayers } from './day/layers.ts';
import { saveLines } from './day/lines.ts';
import { postPayouts, savePayouts } from './day/payouts.ts';
import { saveAreas } from './day/saveAreas.ts';
import { saveAwardDays } from './day/saveAwardDays.ts';
import { saveWelfare } from './day/saveWelfare.ts';
import { saveLevelChanges } from './day/settleLevels.ts';
import { summaryOf } from './day/summaryOf.ts';
import { workOutDay } from './day/workOutDay.ts';
import { nextDayToClose } from './nextDayToClose.ts';

export interface Closed {
  day: Day;
  /** As they stood at that day's end. */
  members: Members;
}

/** Closes the oldest finished day that is not closed, whole or not at all, if there is one. */
export async function closeNextDay(outside: Context, onStep?: OnStep): Promise<Closed | undefined> {
  for (;;) {
    const day = await nextDayToClose(outside.db);
    if (day === null || day >= dayOf(outside.now)) return undefined;
    await sealDay(outside.db, day);
    const closed = await inTransaction(outside.db, async (db) => {
      await takeLock(db, 'close');
      // Another server may have closed it while this one waited.
      return (await nextDayToClose(db)) === day && close({ ...outside, db }, day, onStep);
    });
    if (closed) return closed;
  }
}

async function close(context: Context, day: Day, onStep?: OnStep): Promise<Closed> {
  const { db, now, caller } = context;
  const { closed, books, pages, levelChanges, opened } = await workOutDay(db, day, onStep);
  const { members, plan } = books;

  await onStep?.('recording');
  await db
    .insertInto('closes')
    .values({
      ...summaryOf(closed, plan.version),
      closedAt: now,
      closedBy: caller?.id,
      levels: JSON.stringify(members.levels),
    })
    .execute();
  await saveLines(db, day, closed.lines);
  await saveAwardDays(db, closed);
  await saveAreas(db, members, closed, opened);
  await saveLayers(db, closed.layers);
  await saveWelfare(db, closed);
  await savePayouts(db, closed);
  await pages.save(db, members.columns);
  await saveLevelChanges(db, day, levelChanges);

  await onStep?.('paying');
  await postPayouts(context, closed);
  return { day, members };
}
