import type { Updateable } from 'kysely';
import { messageOf } from '../../contract/text/messageOf.ts';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import { isUnavailable } from '../db/failures.ts';
import { isEmbedded } from '../db/isEmbedded.ts';
import { later, MINUTE } from '../time/Clock.ts';
import { closeDueDays } from './closeDueDays.ts';
import { readCloseProgress } from './readCloseProgress.ts';

/** How long a failed close is left alone, unless an administrator starts it. */
const RETRY_AFTER = 10 * MINUTE;
const LONGEST_FAILURE = 500;

/** What each server does every few seconds: it closes the days that are due, unless another is. */
export async function closeIfDue({ db, now }: Context, stopping?: AbortSignal): Promise<void> {
  const { state, dueDays, failedAt, requestedBy } = await readCloseProgress({ db, now });
  const isResting = state === 'failed' && failedAt !== null && now < later(failedAt, RETRY_AFTER);
  if (dueDays === 0 || state === 'running' || isResting) return;

  // These are written beside the close's transaction, so that they can be read while it runs.
  const note = (status: Updateable<Tables['closeStatus']>): Promise<unknown> =>
    db.updateTable('closeStatus').set(status).execute();
  const hasOneConnection = await isEmbedded(db);
  const ended = { requestedAt: null, requestedBy: null, step: null };
  try {
    await closeDueDays(
      { db, now, caller: requestedBy === null ? undefined : { id: requestedBy } },
      { stopping, onStep: hasOneConnection ? undefined : (step) => note({ step }) },
    );
    await note({ ...ended, failedAt: null, failure: null });
  } catch (error) {
    // An outage is no fault of the close, which goes on as soon as the database is back.
    if (isUnavailable(error)) throw error;
    const message = messageOf(error);
    await note({ ...ended, failedAt: now, failure: message.slice(0, LONGEST_FAILURE) });
    throw error;
  }
}
