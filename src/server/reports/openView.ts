import { lastClosedDay } from '../close/lastClosedDay.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Member } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { joinSentences } from '../text/joinSentences.ts';
import { addDays } from '../time/days.ts';
import type { Extent, Range } from './Extent.ts';
import { whoseFigures } from './whoseFigures.ts';

/** Three calendar years fit. */
export const MOST_DAYS = 1100;

export interface View {
  /** Missing for the company. */
  member: Member | undefined;
  extent: Extent;
  heading: Model<'ReportHeading'>;
}

/** Decides what a report covers. `basis` names the text that says where its figures come from. */
export async function openView(
  call: Call,
  { from, to, memberNo }: Range & { memberNo?: string },
  basis?: 'performance' | 'analysis' | 'ranking' | 'region',
): Promise<View> {
  const { db, translate } = call;
  const member = await whoseFigures(call, memberNo);
  if (to >= addDays(from, MOST_DAYS)) {
    throw Refusal.of('errors.rangeTooLong', { limit: MOST_DAYS }, 'to');
  }
  const closedDay = await lastClosedDay(db);
  const whose = member ? 'member' : 'company';
  const caption = joinSentences(translate, [
    translate(`reports.of.${whose}`, { name: member?.name, memberNo: member?.memberNo }),
    basis !== undefined && translate(`reports.basis.${basis}.${whose}`),
    basis !== 'region' &&
      translate(closedDay === null ? 'reports.notClosed' : 'reports.closed', { day: closedDay }),
  ]);
  return {
    member,
    extent: { from, to, memberId: member?.id },
    heading: { memberNo: member?.memberNo ?? null, closedDay, caption },
  };
}
