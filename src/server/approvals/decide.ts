import assert from 'node:assert';
import { fromHundredths } from '../../contract/amount.ts';
import { accountOf } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { lockTrees } from '../history/events.ts';
import { returnHold, spendHold } from '../ledger/holds.ts';
import { writeLog } from '../log/writeLog.ts';
import { notify } from '../notices/notices.ts';
import type { Flow } from './Flow.ts';
import { transitions, type Outcome } from './states.ts';
import type { Application } from './tables.ts';

export type Verdict =
  | { outcome: Exclude<Outcome, 'rejected'>; reason?: undefined }
  | { outcome: 'rejected'; reason: string };
export type Decision = Verdict & { id: number };

/** Ends a pending application. Of two decisions at once, the second waits and is then refused. */
export async function decide(context: Context, flow: Flow, decision: Decision): Promise<void> {
  const { db, now, caller } = context;
  const { id, outcome, reason = null } = decision;
  const transition = transitions[outcome];
  if (flow.changesMembers) await lockTrees(db);
  const application = found(
    await db
      .selectFrom('applications')
      .selectAll()
      .where((where) => where.and({ id, kind: flow.kind }))
      .forUpdate()
      .executeTakeFirst(),
  );
  const { number, memberId, amount } = application;

  const isApplicant = caller?.id === memberId;
  if (transition.by === 'applicant' && !isApplicant) throw Refusal.of('errors.notFound');
  if (transition.by === 'staff' && isApplicant) throw Refusal.of('errors.ownApplication');
  if (application.status !== 'pending') throw Refusal.of('errors.alreadyDecided');

  await db
    .updateTable('applications')
    .set({ status: outcome, reason, decidedAt: now, decidedBy: caller?.id })
    .where('id', '=', id)
    .execute();
  await settlePoints(context, flow, application, outcome);
  if (outcome === 'approved') await flow.takeEffect?.(context, application);
  else await flow.drop?.(context, application);

  await writeLog(context, outcome, number, {
    application: flow.kind,
    memberNo: await accountOf(db, memberId),
    points: amount === null ? null : fromHundredths(amount),
    reason,
  });
  if (transition.notifies) {
    const placeholders = { ...(await flow.placeholders?.(context, application)), number, reason };
    const link = await flow.link(context, application);
    await notify(context, memberId, `notices.${flow.kind}.${outcome}`, placeholders, link);
  }
}

async function settlePoints(
  context: Context,
  { kind, hold }: Flow,
  application: Application,
  outcome: Outcome,
): Promise<void> {
  const { holdId, number: reference } = application;
  if (holdId === null) return;
  assert(hold, `the flow ${kind} holds no points`);

  if (transitions[outcome].heldPoints === 'returned') {
    await returnHold(context, { cause: hold.returnCause, reference }, holdId);
  } else {
    const shares = await hold.shares(context, application);
    await spendHold(context, { cause: hold.cause, reference }, holdId, shares);
  }
}
