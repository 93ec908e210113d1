import type { Hundredths } from '../../contract/amount.ts';
import type { Award } from '../Award.ts';
import type { Day } from '../calendar.ts';
import type { Line } from '../Line.ts';
import type { MemberId } from '../Members.ts';
import type { Payout } from '../steps/payOut.ts';

type Amounts = Omit<Payout, 'member' | 'awarded'>;

export interface DayResult {
  day: Day;
  fund: Hundredths;
  awards: { member: string; award: Award; amount: Hundredths }[];
  payouts: ({ member: string } & Amounts)[];
}

export interface PaidDay {
  day: Day;
  fund: Hundredths;
  lines: readonly Pick<Line, 'member' | 'award' | 'amount'>[];
  payouts: readonly ({ member: MemberId } & Amounts)[];
}

/** Sums a day's lines for each member and award. A day on which all sums are zero has no result. */
export function resultOf(
  { day, fund, lines, payouts }: PaidDay,
  nameOf: (member: MemberId) => string,
): DayResult | undefined {
  const sums = new Map<MemberId, Partial<Record<Award, Hundredths>>>();
  for (const { member, award, amount } of lines) {
    const own = sums.get(member) ?? {};
    own[award] = (own[award] ?? 0n) + amount;
    sums.set(member, own);
  }

  const result: DayResult = { day, fund, awards: [], payouts: [] };
  const named = payouts.map((payout) => ({ member: nameOf(payout.member), payout }));
  for (const { member, payout } of named.sort((a, b) => byCodePoint(a.member, b.member))) {
    const own = Object.entries(sums.get(payout.member) ?? {}) as [Award, Hundredths][];
    const paid = own.filter(([, amount]) => amount !== 0n).sort(([a], [b]) => byCodePoint(a, b));
    if (paid.length === 0) continue;
    for (const [award, amount] of paid) result.awards.push({ member, award, amount });
    const { gross, tax, repeat, bonus, owed } = payout;
    result.payouts.push({ member, gross, tax, repeat, bonus, owed });
  }
  return result.awards.length > 0 ? result : undefined;
}

/** Plain character order. `<` would put a character of two code units before some of one. */
function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index += 1;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
