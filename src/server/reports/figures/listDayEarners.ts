import { amountsOf } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';

/** What a cell of the company's daily income is made of. */
export async function listDayEarners(
  { db }: Call,
  { day, award, ...paging }: Input<'listDayEarners'>,
): Promise<Model<'DayEarnerList'>> {
  const ofDay = db
    .selectFrom('awardLines')
    .select(sumOf('amount').as('amount'))
    .where('day', '=', day);
  const lines = award === undefined ? ofDay : ofDay.where('award', '=', award);
  const earners = db
    .selectFrom(lines.select('memberId').groupBy('memberId').as('earned'))
    .innerJoin('users', 'users.id', 'memberId')
    .select(['account as memberNo', 'name', 'amount']);

  const { rows, total } = await readPage(
    db,
    earners,
    { ...paging, prop: 'amount' },
    { keys: { amount: 'amount' }, unique: 'memberId' },
  );
  return {
    rows: rows.map(({ amount, ...row }) => ({ ...row, ...amountsOf({ amount }) })),
    total,
    summary: amountsOf(await lines.executeTakeFirstOrThrow()),
  };
}
