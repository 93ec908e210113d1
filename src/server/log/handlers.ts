import { sql } from 'kysely';
import { accountFilter } from '../auth/accountKey.ts';
import { readPage } from '../db/readPage.ts';
import type { Handlers } from '../operations/Handler.ts';
import { withinDays } from '../time/days.ts';
import { detailsDescriber } from './detailsDescriber.ts';
import { isOfTopic } from './topics.ts';

export const logHandlers = {
  async listLog(call, input) {
    const { db } = call;
    const search = input.search?.normalize('NFKC').trim() ?? '';
    const query = db
      .selectFrom('log')
      .leftJoin('users', 'users.id', 'actorId')
      .select(['log.id', 'at', 'action', 'subject', 'details', 'address'])
      .select(['account as actor', 'name as actorName'])
      .where((where) => where.and({ action: input.action, accountKey: accountFilter(input.actor) }))
      .where((where) => withinDays(where.ref('at'), input))
      .where(isOfTopic(input.topic))
      .$if(search !== '', (all) =>
        all.where(sql<boolean>`(strpos(lower(subject), lower(${search})) > 0 or address = ${search}
 or upper(${search}) in (details ->> 'memberNo', details ->> 'number', details ->> 'to'))`),
      );
    const { rows, total } = await readPage(db, query, input, {
      keys: { at: 'at' },
      unique: 'log.id',
    });
    const describe = await detailsDescriber(call);
    return {
      rows: rows.map((row) => ({
        ...row,
        id: Number(row.id),
        at: row.at.toISOString(),
        details: describe(row.details),
      })),
      total,
    };
  },
} satisfies Partial<Handlers>;
