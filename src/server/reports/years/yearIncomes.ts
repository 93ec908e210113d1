import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { sumOf } from '../../db/sumOf.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Sums } from '../sumsOf.ts';
import { daysOfYear } from './daysOfYear.ts';

type Income = Sums<'gross' | 'tax' | 'broughtForward' | 'total'> & { memberId: number };

/**
 * A table of each member's income in one calendar year. It includes what an import says that the
 * company paid her in that year, as the rule for withholding tax does.
 */
export function yearIncomes(year: number, memberId?: number): AliasedRawBuilder<Income, 'incomes'> {
  const isHers = memberId === undefined ? sql`true` : sql`member_id = ${memberId}`;
  const imported = (figure: string, inYear: number): RawBuilder<unknown> => sql`
    select member_id, 0, 0, ((opening ->> ${sql.lit(figure)})::numeric * 100)::bigint
    from member_events
    where type = 'join' and opening ->> ${sql.lit(figure)} is not null
      and ${isHers} and ${amongDays('day', daysOfYear(inYear))}`;
  return sql<Income>`(
    select member_id, ${sumOf('gross')} as gross, ${sumOf('tax')} as tax,
      ${sumOf('brought')} as brought_forward, sum(gross + brought)::bigint as total
    from (
      select member_id, gross, tax, 0::bigint as brought
      from award_payouts where ${isHers} and ${amongDays('day', daysOfYear(year))}
      union all ${imported('yearGross', year)}
      union all ${imported('priorYearGross', year + 1)}
    ) as parts
    group by member_id
  )`.as('incomes');
}
