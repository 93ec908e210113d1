import type { Selectable } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import type { Model } from '../operations/Handler.ts';

type Status = Model<'FeedbackStatus'>;

/** The statuses from which each can be reached. */
const REACHED_FROM: Record<Exclude<Status, 'open'>, readonly Status[]> = {
  replied: ['open', 'replied', 'closed'],
  closed: ['open'],
  withdrawn: ['open'],
};

/** Gives feedback a new status. Of two moves at once, the second is judged after the first. */
export async function moveFeedback(
  db: Db,
  which: { id: number; memberId?: number },
  status: keyof typeof REACHED_FROM,
): Promise<Selectable<Tables['feedback']>> {
  const query = db
    .selectFrom('feedback')
    .selectAll()
    .where((where) => where.and(which));
  const feedback = found(await query.forUpdate().executeTakeFirst());
  if (!REACHED_FROM[status].includes(feedback.status)) throw Refusal.of('errors.feedbackNotOpen');
  await db.updateTable('feedback').set({ status }).where('id', '=', which.id).execute();
  return feedback;
}
