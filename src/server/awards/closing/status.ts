import { CLOSE_STEPS } from '../../close/CloseStep.ts';
import { lastClosedDay } from '../../close/lastClosedDay.ts';
import { readCloseProgress, type CloseProgress } from '../../close/readCloseProgress.ts';
import { requestClose } from '../../close/requestClose.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { addDays, startOf } from '../../time/days.ts';

export async function readCloseStatus(call: Call): Promise<Model<'CloseStatus'>> {
  const progress = await readCloseProgress(call);
  const { state, day, dueDays, step, failedAt, failure } = progress;
  return {
    ...{ state, day, dueDays, step, failure },
    lastClosedDay: await lastClosedDay(call.db),
    progress: await percentDone(call.db, progress),
    failedAt: failedAt?.toISOString() ?? null,
  };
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
  const { days } = await db
    .selectFrom('closes')
    .select(({ fn }) => fn.countAll<bigint>().as('days'))
    .where('closedAt', '>=', startOf(addDays(day, 1)))
    .executeTakeFirstOrThrow();
  const ofThisDay = step === null ? 0 : CLOSE_STEPS.indexOf(step) / CLOSE_STEPS.length;
  return Math.floor((100 * (Number(days) + ofThisDay)) / (Number(days) + dueDays));
}
