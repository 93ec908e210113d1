import type { Context } from '../Context.ts';
import { readCloseProgress } from './readCloseProgress.ts';

/**
 * Asks for the finished days to be closed now, in the caller's name. A server begins within seconds
 * of this transaction's end. False if every finished day is closed.
 */
export async function requestClose(context: Context): Promise<boolean> {
  const { db, now, caller } = context;
  const { state } = await readCloseProgress(context);
  if (state === 'due' || state === 'failed') {
    await db
      .updateTable('closeStatus')
      .set({ requestedAt: now, requestedBy: caller?.id ?? null })
      .execute();
  }
  return state !== 'upToDate';
}
