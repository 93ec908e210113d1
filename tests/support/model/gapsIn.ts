import { sql } from 'kysely';
import type { Db } from '../../../src/server/db/Db.ts';
import { applicationsOf, KINDS } from './Books.ts';
import { moves, type Run } from './Run.ts';

/** How often each kind of operation must succeed, and how often it must be refused. */
const FAIR = 5;
const RARE_REFUSALS = [
  ...['errors.soldOut', 'errors.tooFewInStock', 'errors.priceChanged', 'errors.orderExpired'],
  ...['errors.refundTooLate', 'errors.referenceCredited', 'errors.secondAdministrator'],
  ...['withdrawal.exceedsDailyCap', 'conversion.exceedsDailyCap', 'wallet.owesAwards'],
];

/** What a run has not met yet, and so proves nothing about. */
export async function gapsIn({ books, outcomes, counts }: Run, db: Db): Promise<string[]> {
  const met = new Map<string, boolean>();
  for (const [move, all] of outcomes) {
    const refused = all.filter((outcome) => outcome !== 'ok').length;
    met.set(`${move} succeeding`, all.length - refused >= FAIR);
    if (!moves[move]!.isJob) met.set(`${move} refused`, refused >= FAIR);
  }
  const errors = new Set([...outcomes.values()].flat());
  for (const error of RARE_REFUSALS) met.set(error, errors.has(error));
  met.set('races and repeats', Math.min(counts.races, counts.repeats) >= FAIR);

  const orders = [...books.orders.values()];
  for (const kind of KINDS) {
    met.set(
      `paying in ${kind}`,
      orders.some(({ payment }) => payment?.parts[kind]),
    );
  }
  const refunds = applicationsOf(books, 'refund')
    .filter(({ status }) => status === 'approved')
    .map(
      ({ orderId, rate }) => `${books.orders.get(orderId)!.levels ? 'package' : 'goods'} ${rate}%`,
    );
  for (const sort of ['goods 100%', 'goods 90%', 'package 100%', 'package 90%']) {
    met.set(`a refund of ${sort}`, refunds.includes(sort));
  }
  const { rows } = await sql`select from repayments where deducted > 0`.execute(db);
  met.set('a deduction for bundled points', rows.length > 0);

  return [...met].flatMap(([what, isMet]) => (isMet ? [] : what));
}
