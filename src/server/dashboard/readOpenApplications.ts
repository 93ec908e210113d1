import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { DAY, later } from '../time/Clock.ts';

const MOST = 10;
/** A rejection cannot be dismissed, so it leaves by itself. */
const REJECTION_SHOWN_FOR = 7 * DAY;

/** The caller's pending applications, and recent rejections that she has not followed up. */
export async function readOpenApplications(
  call: Call,
): Promise<Model<'Attention'>['applications']> {
  const { db, now, translate } = call;
  const rows = await db
    .selectFrom('applications as own')
    .leftJoin('refunds', 'refunds.id', 'own.id')
    .select(['own.id', 'number', 'kind', 'status', 'reason', 'orderId'])
    .where('memberId', '=', callerOf(call).id)
    .where((where) => {
      const madeAgain = where
        .selectFrom('applications as next')
        .select('next.id')
        .whereRef('next.memberId', '=', 'own.memberId')
        .whereRef('next.kind', '=', 'own.kind')
        .whereRef('next.subject', '=', 'own.subject')
        .whereRef('next.id', '>', 'own.id');
      return where('status', '=', 'pending').or(
        where('status', '=', 'rejected')
          .and('decidedAt', '>', later(now, -REJECTION_SHOWN_FOR))
          .and(where.not(where.exists(madeAgain))),
      );
    })
    .orderBy('appliedAt', 'desc')
    .orderBy('own.id', 'desc')
    .limit(MOST)
    .execute();

  return rows.map((row) => {
    const status = row.status === 'pending' ? 'pending' : 'rejected';
    const kind = translate(`applicationKind.${row.kind}`);
    return { ...row, status, text: translate(`dashboard.application.${status}`, { kind }) };
  });
}
