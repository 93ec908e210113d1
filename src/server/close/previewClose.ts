import { inStrides } from '../../plan/Pausing.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { inSnapshot } from '../db/inSnapshot.ts';
import { dayOf } from '../time/days.ts';
import { summaryOf, type Summary } from './day/summaryOf.ts';
import { workOutDay } from './day/workOutDay.ts';
import { nextDayToClose } from './nextDayToClose.ts';
import { Totals } from './Totals.ts';
import { withPauses } from './withPauses.ts';

export interface ClosePreview extends Summary {
  /** If not, it is today as it stands, and may still change. */
  isFinished: boolean;
  totals: Totals;
}

/** What the next close would pay. It writes nothing, and there is none while there is no member. */
export function previewClose({ db, now }: Context): Promise<ClosePreview | undefined> {
  async function preview(snapshot: Db): Promise<ClosePreview | undefined> {
    const day = await nextDayToClose(snapshot);
    if (day === null) return undefined;
    const { closed, books } = await workOutDay(snapshot, day);
    const totals = new Totals();
    await withPauses(inStrides(closed.lines, (line) => totals.add(line)));
    return { ...summaryOf(closed, books.plan.version), isFinished: day < dayOf(now), totals };
  }
  return inSnapshot(db, preview);
}
