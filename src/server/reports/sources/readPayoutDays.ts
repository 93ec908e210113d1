import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Extent } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';

export const PAYOUT = ['awarded', 'debtChange', 'gross', 'tax', 'repeatShare', 'net'] as const;

export type PayoutDay = Dated<(typeof PAYOUT)[number]>;

/** The closed days with an award line, and how each was paid out. */
export async function readPayoutDays(db: Db, extent: Extent): Promise<PayoutDay[]> {
  const payouts =
    extent.memberId === undefined
      ? sql`closes where day in (select day from award_days)`
      : sql`award_payouts where member_id = ${extent.memberId}`;
  const { rows } = await sql<PayoutDay>`
    select day, awarded, gross - awarded as debt_change, gross, tax,
      repeat as repeat_share, bonus as net
    from ${payouts} and ${amongDays('day', extent)}`.execute(db);
  return rows;
}
