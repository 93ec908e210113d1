import { sql } from 'kysely';
import { amountsOf, type Hundredths } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import { toFigures } from './toFigures.ts';

export async function readCloses(
  { db }: Call,
  input: Input<'listCloses'>,
): Promise<Model<'CloseList'>> {
  const closes = db.selectFrom('closes').where(amongDays('day', input));
  const named = closes.leftJoin('users', 'users.id', 'closedBy').selectAll('closes').select('name');
  const { rows, total } = await readPage(db, named, input, { keys: { day: 'day' }, unique: 'day' });
  const sums = await closes
    .select(sql<Hundredths>`coalesce(sum(pv - refunded_pv), 0)::bigint`.as('netPv'))
    .select([sumOf('awarded').as('awarded'), sumOf('gross').as('gross')])
    .executeTakeFirstOrThrow();
  return {
    rows: rows.map((row) => ({
      ...toFigures(row),
      closedAt: row.closedAt.toISOString(),
      closedBy: row.name,
    })),
    total,
    summary: amountsOf(sums),
  };
}
