import type { Hundredths } from '../../contract/amount.ts';
import type { Books } from '../Books.ts';
import type { Line } from '../Line.ts';
import { atLeastZero, share } from '../share.ts';

export interface FundDay {
  added: Hundredths;
  available: Hundredths;
  claimed: Hundredths;
  paid: Hundredths;
  /** What is left, which may be negative. */
  balance: Hundredths;
}

/** Feeds the fund and pays the claims from it. If it cannot pay them all, each is cut alike. */
export function drawOnFund(books: Books, netPv: Hundredths, claims: readonly Line[]): FundDay {
  const added = share(netPv, books.plan.fundRate);
  const available = atLeastZero(books.fund + added);
  const claimed = totalOf(claims);
  if (claimed > available) {
    for (const claim of claims) claim.amount = (claim.amount * available) / claimed;
  }
  const paid = totalOf(claims);
  books.fund += added - paid;
  return { added, available, claimed, paid, balance: books.fund };
}

function totalOf(claims: readonly Line[]): Hundredths {
  return claims.reduce((sum, { amount }) => sum + amount, 0n);
}
