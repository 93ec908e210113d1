import { sql } from 'kysely';
import { accountFilter } from '../auth/accountKey.ts';
import { readPage } from '../db/readPage.ts';
import { privateUrlOf } from '../files/privateUrlOf.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Data, Input } from '../operations/Handler.ts';
import { optionsOf } from '../system/optionsOf.ts';
import { withinDays } from '../time/days.ts';
import { excerptOf } from './excerptOf.ts';

type Filter = Input<'listFeedback'> & { id?: number; memberId?: number };

/** One page of feedback, with the replies to each. */
export async function readFeedback(call: Call, filter: Filter): Promise<Data<'listFeedback'>> {
  const { db } = call;
  const { id, memberId, status, type, search = '' } = filter;
  const accountKey = accountFilter(filter.memberNo);
  const matching = db
    .selectFrom('feedback')
    .innerJoin('users', 'users.id', 'memberId')
    .select(['feedback.id', 'account as memberNo', 'name as memberName', 'type', 'typeName'])
    .select(['suggestion', 'status', 'sentAt', privateUrlOf('feedback.pictureId').as('picture')])
    .where((where) => where.and({ 'feedback.id': id, memberId, status, type, accountKey }))
    .where((where) => withinDays(where.ref('sentAt'), filter))
    .where(sql<boolean>`strpos(lower(suggestion), lower(${search.trim()})) > 0`);
  const sorting = { keys: { sentAt: 'sentAt' }, unique: 'feedback.id' };
  const { rows, total } = await readPage(db, matching, filter, sorting);

  const replies = await db
    .selectFrom('feedbackReplies')
    .innerJoin('users', 'users.id', 'authorId')
    .select(['feedbackId', 'at', 'name', 'text'])
    .where(sql<boolean>`feedback_id = any(${rows.map((row) => row.id)}::integer[])`)
    .orderBy('feedbackReplies.id')
    .execute();
  const isStaff = callerOf(call).permissions.includes('admin.feedback.manage');
  const types = optionsOf(call, 'feedbackType');
  return {
    rows: rows.map((row) => ({
      ...row,
      typeName: types.find(({ value }) => String(value) === row.type)?.label ?? row.typeName,
      excerpt: excerptOf(row.suggestion),
      sentAt: row.sentAt.toISOString(),
      replies: replies
        .filter(({ feedbackId }) => feedbackId === row.id)
        .map(({ at, name, text }) => ({ at: at.toISOString(), by: isStaff ? name : null, text })),
    })),
    total,
  };
}
