import { amountsOf } from '../../../contract/amount.ts';
import { AWARDS } from '../../../plan/Award.ts';
import type { Tables } from '../../db/Db.ts';
import type { Model } from '../../operations/Handler.ts';
import { sumsOf } from '../sumsOf.ts';

/** One line for each of the nine awards, earned or not. */
export function awardLinesOf(days: readonly Tables['awardDays'][]): Model<'IncomeLine'>[] {
  return AWARDS.map((item) => {
    const own = days.filter(({ award }) => award === item);
    return { item, ...amountsOf(sumsOf(['amount', 'reversed'], own)) };
  });
}
