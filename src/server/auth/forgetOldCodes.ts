import type { Context } from '../Context.ts';
import { HOUR, later } from '../time/Clock.ts';

/** Clears out codes of every kind, and enrolments that were left unfinished. */
export async function forgetOldCodes({ db, now }: Context): Promise<void> {
  // The extra hour lets a browser that slept hear "expired", where it would start its code afresh.
  const longAgo = later(now, -HOUR);
  for (const table of ['codes', 'imageCodes', 'qrSignIns'] as const) {
    await db.deleteFrom(table).where('expiresAt', '<', longAgo).execute();
  }
  await db
    .deleteFrom('secondFactors')
    .where('lastStep', 'is', null)
    .where('createdAt', '<', longAgo)
    .execute();
}
