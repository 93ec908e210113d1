import { found } from '../errors/Refusal.ts';
import { requireOwnFile } from '../files/requireOwnFile.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Input, Model } from '../operations/Handler.ts';
import { optionsOf } from '../system/optionsOf.ts';
import { readFeedback } from './readFeedback.ts';

export async function sendFeedback(
  call: Call,
  { type, suggestion, picture: url }: Input<'sendFeedback'>,
): Promise<Model<'Feedback'>> {
  const memberId = callerOf(call).id;
  const picture = url
    ? await requireOwnFile(call, { url, ownerId: memberId, field: 'picture', isImage: true })
    : undefined;
  const types = optionsOf(call, 'feedbackType');
  const { id } = await call.db
    .insertInto('feedback')
    .values({
      memberId,
      type,
      typeName: found(types.find(({ value }) => String(value) === type)).label,
      suggestion: suggestion.trim(),
      pictureId: picture?.id,
      status: 'open',
      sentAt: call.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return found((await readFeedback(call, { id })).rows[0]);
}
