import { amountsOf, toHundredths } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Model } from '../../operations/Handler.ts';
import { yearIncomes } from './yearIncomes.ts';

/** A whole calendar year of one member or of everybody, and how many are above the threshold. */
export async function readYear(
  db: Db,
  year: number,
  threshold: number,
  memberId?: number,
): Promise<Model<'IncomeYear'>> {
  const { flagged, ...sums } = await db
    .selectFrom(yearIncomes(year, memberId))
    .select([sumOf('gross').as('gross'), sumOf('broughtForward').as('broughtForward')])
    .select(sumOf('total').as('total'))
    .select(({ fn }) =>
      fn.countAll().filterWhere('total', '>', toHundredths(threshold)).as('flagged'),
    )
    .executeTakeFirstOrThrow();
  return { year, ...amountsOf(sums), flagged: Number(flagged) };
}
