import assert from 'node:assert';
import { sql } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { violates } from '../db/failures.ts';
import { Refusal } from '../errors/Refusal.ts';
import { placeHold, type Hold } from '../ledger/holds.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Flow } from './Flow.ts';

export interface Request {
  memberId: number;
  /** Allows one pending application for each subject, such as an order, and not just one in all. */
  subject?: string;
  /** The points to hold until the decision. */
  points?: Omit<Hold, 'memberId'>;
  /** The points that the inbox lists it with. By default, those that are held. */
  amount?: Hundredths;
}

/** Opens a pending application, holds its points, and gives its ID. */
export async function apply(context: Context, flow: Flow, request: Request): Promise<number> {
  const { db, now } = context;
  const { memberId, subject = '', points, amount = points?.amount } = request;
  const { id, number } = await db
    .insertInto('applications')
    .values({
      number: sql`${flow.prefix}::text || nextval('application_numbers')`,
      kind: flow.kind,
      memberId,
      subject,
      amount,
      status: 'pending',
      appliedAt: now,
    })
    .returning(['id', 'number'])
    .executeTakeFirstOrThrow()
    .catch((error: unknown) => {
      throw violates(error, 'one_pending_application')
        ? Refusal.of('errors.alreadyPending')
        : error;
    });

  if (points) {
    assert(flow.hold, `the flow ${flow.kind} holds no points`);
    const origin = { cause: flow.hold.cause, reference: number };
    const holdId = await placeHold(context, origin, { memberId, ...points });
    await db.updateTable('applications').set({ holdId }).where('id', '=', id).execute();
  }
  await writeLog(context, 'applied', number);
  return id;
}

export async function hasPending(db: Db, { kind }: Flow, memberId: number): Promise<boolean> {
  const pending = await db
    .selectFrom('applications')
    .select('id')
    .where((where) => where.and({ kind, memberId, status: 'pending' }))
    .executeTakeFirst();
  return pending !== undefined;
}
