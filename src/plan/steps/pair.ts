import type { Books } from '../Books.ts';
import type { Line } from '../Line.ts';
import type { MemberId } from '../Members.ts';
import { atLeastZero, share, smaller } from '../share.ts';

/**
 * Matches a member's carries, and gives her claim, which may be for nothing. Afterwards at most one
 * carry is above zero, so she cannot pair again until her carries or her terms change.
 */
export function pair(books: Books, member: MemberId): Line | undefined {
  const { members } = books;
  const carries = members.carriesOf(member);
  if (Number(carries[0] > 0n) + Number(carries[1] > 0n) + Number(carries[2] > 0n) < 2) return;
  const terms = books.termsOf(member);
  if (!terms || terms.pairingRate === 0) return;

  const side = (area: 0 | 1 | 2): Side => ({ area, carry: atLeastZero(carries[area]) });
  const sides: [Side, Side, Side] = [side(0), side(1), side(2)];
  // The sort is stable, so ties go left, right, third.
  const [largest, second, third] = sides.sort((a, b) => Number(b.carry - a.carry));
  const matched = smaller(largest.carry, second.carry + third.carry);
  const offSecond = smaller(matched, second.carry);
  members.addCarry(member, largest.area, -matched);
  members.addCarry(member, second.area, -offSecond);
  members.addCarry(member, third.area, offSecond - matched);

  const claimed = smaller(share(matched, terms.pairingRate), terms.pairingCap);
  return {
    member,
    award: 'pairing',
    amount: claimed,
    base: matched,
    rate: terms.pairingRate,
    planVersion: books.plan.version,
    claimed,
    cap: terms.pairingCap,
    carries,
  };
}

interface Side {
  area: number;
  carry: bigint;
}
