import { CLOSE_STEPS } from '../../close/CloseStep.ts';
import { lastClosedDay } from '../../close/lastClosedDay.ts';
import { readCloseProgress, type CloseProgress } from '../../close/readCloseProgress.ts';
import { requestClose } from '../../close/requestClose.ts';
import { countRows } from '../../db/countRows.ts';
import type { Db } from '../../db/Db.ts';
import { inSnapshot } from '../../db/inSnapshot.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { addDays, startOf } from '../../time/days.ts';

/** It is read while days close, so its parts must be of one moment. */
export function readCloseStatus(call: Call): Promise<Model<'CloseStatus'>> {
  return inSnapshot(call.db, async (db) => {
    const progress = await readCloseProgress({ ...call, db });
    const { state, day, dueDays, step, failedAt, failure } = progress;
    const percent = await percentDone(db, progress);
    // The embedded database answers only between two days, when nobody has the close's lock.
    const hasBegun = state === 'requested' && failedAt === null && percent > 0;
    return {
      ...{ day, dueDays, step, failure },
      state: hasBegun ? 'running' : state,
      lastClosedDay: await lastClosedDay(db),
      progress: percent,
      failedAt: failedAt?.toISOString() ?? null,
    };
  });
}

export async function startClose(call: Call): Promise<Model<'CloseStatus'>> {
  if (!(await requestClose(call))) throw Refusal.of('errors.nothingToClose');
  const status = await readCloseStatus(call);
  await writeLog(call, 'closeStarted', status.day ?? '', { dueDays: status.dueDays });
  return status;
}

/** The days that were closed while the next one was already due belong to the same catching up. */
async function percentDone(db: Db, { day, dueDays, step }: CloseProgress): Promise<number> {
  if (day === null || dueDays === 0) return 100;
  const days = await countRows(
    db.selectFrom('closes').where('closedAt', '>=', startOf(addDays(day, 1))),
  );
  const ofThisDay = step === null ? 0 : CLOSE_STEPS.indexOf(step) / CLOSE_STEPS.length;
  return Math.floor((100 * (days + ofThisDay)) / (days + dueDays));
}
