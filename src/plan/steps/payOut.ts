import type { Hundredths } from '../../contract/amount.ts';
import type { Books } from '../Books.ts';
import { addTo, type MemberId } from '../Members.ts';
import { atLeastZero, share } from '../share.ts';

export interface Payout {
  member: MemberId;
  /** The sum of her lines. */
  awarded: Hundredths;
  gross: Hundredths;
  tax: Hundredths;
  repeat: Hundredths;
  bonus: Hundredths;
  /** After this payout. */
  owed: Hundredths;
}

/** Sets a member's awards against her debt, and splits what is left. */
export function payOut(books: Books, member: MemberId, awarded: Hundredths): Payout {
  const { plan, debts } = books;
  const { yearGross, priorYearGross } = books.members.columns;
  const due = awarded - (debts.get(member) ?? 0n);
  const [gross, owed] = [atLeastZero(due), atLeastZero(-due)];
  if (owed > 0n) debts.set(member, owed);
  else debts.delete(member);
  addTo(yearGross, member, gross);

  const { rate, priorYearAbove } = plan.tax;
  const isTaxed = priorYearAbove === null || (priorYearGross[member] ?? 0n) > priorYearAbove;
  const tax = isTaxed ? share(gross, rate) : 0n;
  const repeat = share(gross, plan.repeatShare);
  return { member, awarded, gross, tax, repeat, bonus: gross - tax - repeat, owed };
}
