import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Tables } from '../db/Db.ts';
import { readPage } from '../db/readPage.ts';
import { found } from '../errors/Refusal.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { editorHandlers } from './editor/handlers.ts';
import { hasWords, isReadBy, liveBulletins, pictureUrls } from './queries.ts';
import { textFor } from './texts.ts';

type Row = Selectable<Tables['bulletins']> & {
  startsAt: Date;
  pictures: string[];
  isRead: boolean;
};

export const bulletinHandlers = {
  ...editorHandlers,

  async listBulletins(call, input) {
    const { kind, status, search, prop } = input;
    let query = readable(call)
      .where((where) => where.and({ kind }))
      .where(hasWords(search));
    if (status) query = query.where(isReadBy(callerOf(call).id), '=', status === 'read');
    if (!prop) query = query.orderBy('isPinned', 'desc');
    const { rows, total } = await readPage(
      call.db,
      query,
      { ...input, prop: 'startsAt' },
      { keys: { startsAt: 'startsAt' }, unique: 'id' },
    );
    return { rows: rows.map((row) => toRow(call, row)), total };
  },

  async getBulletin(call, { id }) {
    const row = found(await readable(call).where('id', '=', id).executeTakeFirst());
    return { ...toRow(call, row), ...textFor(row.texts, call.language), pictures: row.pictures };
  },

  async markBulletinsRead(call, { ids }) {
    const userId = callerOf(call).id;
    const unread = liveBulletins(call)
      .select([sql.lit(userId).as('userId'), 'id'])
      .where(isReadBy(userId), '=', false)
      // None of them can be erased before its row is written.
      .forKeyShare();
    const { numInsertedOrUpdatedRows } = await call.db
      .insertInto('bulletinReads')
      .columns(['userId', 'bulletinId'])
      .expression(ids ? unread.where('id', 'in', ids) : unread)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return { marked: Number(numInsertedOrUpdatedRows) };
  },
} satisfies Partial<Handlers>;

function readable(call: Call): SelectQueryBuilder<Tables, 'bulletins', Row> {
  return liveBulletins(call)
    .selectAll()
    .select([pictureUrls.as('pictures'), isReadBy(callerOf(call).id).as('isRead')])
    .$narrowType<{ startsAt: Date }>();
}

function toRow({ language }: Call, row: Row): Model<'BulletinRow'> {
  const { id, kind, isPinned } = row;
  return {
    ...{ id, kind, isPinned },
    title: textFor(row.texts, language).title,
    picture: row.pictures[0] ?? null,
    startsAt: row.startsAt.toISOString(),
    status: row.isRead ? 'read' : 'unread',
  };
}
