import { refusalOf } from '../db/refusalOf.ts';
import { describeRefusal } from '../errors/describeRefusal.ts';
import { Refusal } from '../errors/Refusal.ts';
import { lockTrees } from '../history/events.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { decide, type Verdict } from './decide.ts';
import { flowOf } from './flowOf.ts';
import { inboxOf } from './queries.ts';

/** Decides each application by itself, so that one refusal does not stop the others. */
export async function decideMany(
  call: Call,
  ids: readonly number[],
  verdict: Verdict,
): Promise<Model<'BulkResult'>> {
  const { db, translate } = call;
  // By member, which is the order in which the ledger locks balances.
  const rows = await inboxOf(call)
    .where('applications.id', 'in', ids)
    .orderBy('memberId')
    .orderBy('applications.id')
    .execute();
  if (rows.some(({ kind }) => flowOf(kind).changesMembers)) await lockTrees(db);

  const refusals = new Map<number, Refusal | undefined>();
  for (const { id, kind } of rows) {
    refusals.set(id, await refusalOf(db, () => decide(call, flowOf(kind), { id, ...verdict })));
  }

  const results = ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    const refusal = row ? refusals.get(id) : Refusal.of('errors.notFound');
    const { error = null, message = translate(`approvalStatus.${verdict.outcome}`) } = refusal
      ? describeRefusal(refusal, translate)
      : {};
    return { id, number: row?.number ?? translate('approvals.unknown'), message, error };
  });
  const refused = results.filter(({ error }) => error !== null).length;
  return { decided: results.length - refused, refused, results };
}
