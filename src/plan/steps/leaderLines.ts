import type { Books } from '../Books.ts';
import { climbGenerations } from '../climb.ts';
import type { Line } from '../Line.ts';
import { share } from '../share.ts';

/** What the sponsors above a member get of her pairing award, as the fund paid it. */
export function leaderLines(books: Books, { member: source, amount: base }: Line): Line[] {
  const { leaderRates, version: planVersion } = books.plan;
  const lines: Line[] = [];
  climbGenerations(books.members, source, leaderRates, (member, depth, rate) => {
    const amount = share(base, rate);
    if (amount === 0n || depth > (books.termsOf(member)?.leaderDepth ?? 0)) return;
    lines.push({ member, award: 'leader', amount, base, rate, planVersion, source, depth });
  });
  return lines;
}
