import type { SelectQueryBuilder } from 'kysely';
import { countRows } from '../../db/countRows.ts';
import type { Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inEachLanguage } from '../../text/Names.ts';
import { hasWords, pictureUrls, stateAt } from '../queries.ts';
import { languageNamesOf, textFor } from '../texts.ts';
import { change, lockVersion, logged, type Stored } from './changes.ts';
import { saveBulletin } from './saveBulletin.ts';

type Row = Stored & { state: Model<'BulletinState'>; pictures: string[]; account: string };

export const editorHandlers = {
  async listAllBulletins(call, input) {
    const { kind, state, search } = input;
    const matching = allBulletins(call)
      .where((where) => where.and({ kind }))
      .where(hasWords(search));
    const query = state ? matching.where(stateAt(call.now), '=', state) : matching;
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { changedAt: 'changedAt' },
      unique: 'bulletins.id',
    });
    return { rows: rows.map((row) => toManaged(call, row)), total };
  },

  async getBulletinForm(call, { id }) {
    if (id === undefined) return { kind: 'announcement' };
    const { version, kind, texts, pictures, isPinned, startsAt, endsAt } = await find(call, id);
    return {
      ...{ id, version, kind, texts, pictures, isPinned },
      startsAt: startsAt?.toISOString(),
      endsAt: endsAt?.toISOString(),
    };
  },

  async previewBulletin(call, { id }) {
    const row = await find(call, id);
    const { texts, pictures } = row;
    const readers = await countRows(
      call.db.selectFrom('bulletinReads').where('bulletinId', '=', id),
    );
    const shown = inEachLanguage((language) => textFor(texts, language));
    return { ...toManaged(call, row), shown, pictures, readers };
  },

  saveBulletin,

  async publishBulletin(call, { id, version }) {
    const stored = await lockVersion(call.db, id, version);
    if (stored.stage === 'published') throw Refusal.of('errors.bulletinPublished');
    if (stored.endsAt && stored.endsAt <= call.now) throw Refusal.of('errors.bulletinEnded');
    const columns = { stage: 'published', startsAt: stored.startsAt ?? call.now } as const;
    return logged(call, 'bulletinPublished', await change(call, stored, columns));
  },

  async withdrawBulletin(call, { id, version }) {
    const stored = await lockVersion(call.db, id, version);
    if (stored.stage !== 'published') throw Refusal.of('errors.bulletinNotPublished');
    return logged(call, 'bulletinWithdrawn', await change(call, stored, { stage: 'withdrawn' }));
  },

  async deleteBulletin(call, { id, version }) {
    const stored = await lockVersion(call.db, id, version);
    if (stored.stage === 'published') throw Refusal.of('errors.bulletinPublished');
    await call.db.deleteFrom('bulletins').where('id', '=', id).execute();
    await logged(call, 'bulletinDeleted', stored);
    return null;
  },
} satisfies Partial<Handlers>;

function allBulletins({ db, now }: Call): SelectQueryBuilder<Tables, 'bulletins' | 'users', Row> {
  return db
    .selectFrom('bulletins')
    .innerJoin('users', 'users.id', 'changedBy')
    .selectAll('bulletins')
    .select(['account', stateAt(now).as('state'), pictureUrls.as('pictures')]);
}

async function find(call: Call, id: number): Promise<Row> {
  return found(await allBulletins(call).where('bulletins.id', '=', id).executeTakeFirst());
}

function toManaged({ language, translate }: Call, row: Row): Model<'ManagedBulletin'> {
  const { id, version, kind, state, isPinned, texts } = row;
  return {
    ...{ id, version, kind, state, isPinned },
    title: textFor(texts, language).title,
    languages: languageNamesOf(texts)
      .map((name) => translate(name))
      .join(' · '),
    startsAt: row.startsAt?.toISOString() ?? null,
    endsAt: row.endsAt?.toISOString() ?? null,
    changedAt: row.changedAt.toISOString(),
    changedBy: row.account,
  };
}
