import type { ClosedDay } from '../../../plan/closeDay.ts';
import type { Tables } from '../../db/Db.ts';

/** A day's figures, as its row in `closes` has them. */
export type Summary = Omit<Tables['closes'], 'closedAt' | 'closedBy' | 'levels'>;

export function summaryOf(closed: ClosedDay, planVersion: number): Summary {
  const { day, orders, refunds, pv, refundedPv, monthPv, fund, payouts } = closed;
  const total = (name: 'awarded' | 'gross' | 'tax' | 'repeat' | 'bonus'): bigint =>
    payouts.reduce((sum, payout) => sum + payout[name], 0n);
  return {
    ...{ day, planVersion, orders, refunds, pv, refundedPv, monthPv },
    fundAdded: fund.added,
    fundAvailable: fund.available,
    fundClaimed: fund.claimed,
    fundPaid: fund.paid,
    fund: fund.balance,
    awarded: total('awarded'),
    payees: payouts.filter(({ gross }) => gross > 0n).length,
    gross: total('gross'),
    tax: total('tax'),
    repeat: total('repeat'),
    bonus: total('bonus'),
  };
}
