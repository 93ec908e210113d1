import type { Hundredths } from '../../contract/amount.ts';
import { AWARDS, type Award } from '../../plan/Award.ts';
import type { Line } from '../../plan/Line.ts';

/** Sums of award lines, reversals included, before debts and tax. */
export class Totals {
  all: Hundredths = 0n;
  readonly byAward = Object.fromEntries(AWARDS.map((award) => [award, 0n])) as Record<
    Award,
    Hundredths
  >;
  readonly byMember = new Map<number, Hundredths>();

  add({ member, award, amount }: Pick<Line, 'member' | 'award' | 'amount'>): void {
    this.all += amount;
    this.byAward[award] += amount;
    this.byMember.set(member, (this.byMember.get(member) ?? 0n) + amount);
  }
}
