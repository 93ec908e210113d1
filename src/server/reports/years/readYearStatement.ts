import { lastClosedDay } from '../../close/lastClosedDay.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { company } from '../../settings/company.ts';
import { dayOf } from '../../time/days.ts';
import { awardLinesOf } from '../figures/awardLinesOf.ts';
import { readAwardSums } from '../sources/readAwardSums.ts';
import { whoseFigures } from '../whoseFigures.ts';
import { daysOfYear, yearOf } from './daysOfYear.ts';
import { readMonths } from './readMonths.ts';
import { readYear } from './readYear.ts';
import { reportSettings } from './reportSettings.ts';

export async function readYearStatement(
  call: Call,
  { memberNo, year = yearOf(dayOf(call.now)) }: Input<'getYearStatement'>,
): Promise<Model<'YearStatement'>> {
  const { db } = call;
  const member = await whoseFigures(call, memberNo);
  if (!member) throw Refusal.of('errors.statementNeedsMember', {}, 'memberNo');
  const extent = { ...daysOfYear(year), memberId: member.id };
  const { threshold } = await reportSettings.read(db);
  const closedDay = await lastClosedDay(db);
  return {
    companyName: (await company.read(db)).name,
    ...{ memberNo: member.memberNo, name: member.name, closedDay, threshold },
    isFinal: closedDay !== null && closedDay >= extent.to,
    income: await readYear(db, year, threshold, member.id),
    awards: awardLinesOf(await readAwardSums(db, extent)),
    ...(await readMonths(db, extent)),
  };
}
