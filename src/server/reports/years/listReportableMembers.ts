import { amountsOf, toHundredths } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import { yearOf } from './daysOfYear.ts';
import { reportSettings } from './reportSettings.ts';
import { yearIncomes } from './yearIncomes.ts';

const FIGURES = ['gross', 'tax', 'broughtForward', 'total'] as const;

/** The members for whom the company files form CP58. */
export async function listReportableMembers(
  { db, now }: Call,
  { year = yearOf(dayOf(now)), ...paging }: Input<'listReportableMembers'>,
): Promise<Model<'ReportableMemberList'>> {
  const { threshold } = await reportSettings.read(db);
  const above = db.selectFrom(yearIncomes(year)).where('total', '>', toHundredths(threshold));
  const named = above
    .innerJoin('users', 'users.id', 'memberId')
    .select(['account as memberNo', 'name', ...FIGURES]);

  const { rows, total } = await readPage(
    db,
    named,
    { ...paging, prop: 'total' },
    { keys: { total: 'total' }, unique: 'memberId' },
  );
  const sums = await above
    .select(FIGURES.map((figure) => sumOf(figure).as(figure)))
    .executeTakeFirstOrThrow();
  return {
    rows: rows.map(({ memberNo, name, ...own }) => ({ year, memberNo, name, ...amountsOf(own) })),
    total,
    summary: amountsOf(sums),
  };
}
