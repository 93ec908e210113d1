import type { Context } from '../Context.ts';
import { isLocked } from '../db/takeLock.ts';
import { DAY } from '../time/Clock.ts';
import { dayOf, startOf, type Day } from '../time/days.ts';
import type { CloseStep } from './CloseStep.ts';
import { nextDayToClose } from './nextDayToClose.ts';

export interface CloseProgress {
  state: 'upToDate' | 'due' | 'requested' | 'running' | 'failed';
  /** The day that is being closed, or is next. Null while there is no member. */
  day: Day | null;
  /** The finished days that are not closed. */
  dueDays: number;
  /** Only while running. */
  step: CloseStep | null;
  /** When the last try failed. */
  failedAt: Date | null;
  /** Its error's message. The server's log has the rest. */
  failure: string | null;
  requestedBy: number | null;
}

/** How the close stands, whichever server is running it. */
export async function readCloseProgress({ db, now }: Context): Promise<CloseProgress> {
  const day = await nextDayToClose(db);
  const dueDays = day === null ? 0 : (+startOf(dayOf(now)) - +startOf(day)) / DAY;
  const idle = { day, step: null, failedAt: null, failure: null, requestedBy: null };
  if (dueDays <= 0) return { ...idle, state: 'upToDate', dueDays: 0 };

  const { requestedAt, requestedBy, step, failedAt, failure } = await db
    .selectFrom('closeStatus')
    .selectAll()
    .executeTakeFirstOrThrow();
  const due = { ...idle, dueDays, failedAt, failure, requestedBy };
  if (await isLocked(db, 'close')) return { ...due, state: 'running', step: step ?? 'reading' };
  if (requestedAt) return { ...due, state: 'requested' };
  return { ...due, state: failedAt ? 'failed' : 'due' };
}
