import type { Hundredths } from '../../../contract/amount.ts';
import type { Award } from '../../../plan/Award.ts';
import type { ClosedDay } from '../../../plan/closeDay.ts';
import type { Db } from '../../db/Db.ts';

/** Sums the day's lines by award, so that the company's reports need not read them. */
export async function saveAwardDays(db: Db, { day, lines }: ClosedDay): Promise<void> {
  const sums = new Map<Award, { amount: Hundredths; reversed: Hundredths }>();
  for (const { award, amount, reverses } of lines) {
    const sum = sums.get(award) ?? { amount: 0n, reversed: 0n };
    sum.amount += amount;
    if (reverses) sum.reversed += amount;
    sums.set(award, sum);
  }
  const rows = [...sums].map(([award, sum]) => ({ day, award, ...sum }));
  if (rows.length > 0) await db.insertInto('awardDays').values(rows).execute();
}
