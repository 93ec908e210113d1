import { callerOf, type Call } from '../operations/Call.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Contents, Edit, Kind } from './Edit.ts';
import type { StudioTables } from './tables.ts';

/** What is stored of one page, item or value. */
export interface Entry<K extends Kind> {
  revision: number;
  draft?: Contents[K];
  published?: Contents[K];
  changedBy: string | null;
  changedAt: string | null;
}

export const UNTOUCHED = { revision: 0, changedBy: null, changedAt: null };

/** Only this module writes these texts, so their shape is taken on trust. */
export function parseContent<K extends Kind>(text: string | null): Contents[K] | undefined {
  return text === null ? undefined : (JSON.parse(text) as Contents[K]);
}

/** The entries of one kind by name, or just the one that is named. */
export async function readEntries<K extends Kind>(
  db: Db,
  kind: K,
  name?: string,
): Promise<Map<string, Entry<K>>> {
  const rows = await db
    .selectFrom('studioEntries as entry')
    .innerJoin('users', 'users.id', 'changedBy')
    .leftJoin('studioVersions as version', 'version.id', 'versionId')
    .select(['entry.name', 'revision', 'draft', 'content', 'changedAt', 'users.name as editor'])
    .where((where) => where.and({ 'entry.kind': kind, 'entry.name': name }))
    .execute();
  return new Map(
    rows.map((row) => [
      row.name,
      {
        revision: row.revision,
        draft: parseContent<K>(row.draft),
        published: parseContent<K>(row.content),
        changedBy: row.editor,
        changedAt: row.changedAt.toISOString(),
      },
    ]),
  );
}

export async function readEntry<K extends Kind>(db: Db, kind: K, name: string): Promise<Entry<K>> {
  return (await readEntries(db, kind, name)).get(name) ?? UNTOUCHED;
}

/** Like `readEntry`, but refuses an editor who has not seen its latest change. */
export async function readEntryAt<K extends Kind>(
  db: Db,
  kind: K,
  name: string,
  revision = 0,
): Promise<Entry<K>> {
  const entry = await readEntry(db, kind, name);
  if (entry.revision === revision) return entry;
  if (entry.changedBy === null) throw Refusal.of('errors.notFound');
  throw Refusal.of('errors.changedMeanwhile', { name: entry.changedBy });
}

/** Grows with each publication. Versions are added under one lock, so they commit in order. */
export async function readLatestVersion(db: Db): Promise<number> {
  const { id } = await db
    .selectFrom('studioVersions')
    .select(({ fn }) => fn.max<number | null>('id').as('id'))
    .executeTakeFirstOrThrow();
  return id ?? 0;
}

/** All that is published, oldest entry first, and the latest version among it. */
export async function readPublished(db: Db): Promise<{ edits: Edit[]; latest: number }> {
  const rows = await db
    .selectFrom('studioEntries as entry')
    .innerJoin('studioVersions as version', 'version.id', 'versionId')
    .select(['kind', 'name', 'content', 'version.id'])
    .orderBy('entry.id')
    .execute();
  const edits = rows
    .filter(({ content }) => content !== null)
    .map(({ kind, name, content }) => ({ kind, name, content: parseContent(content) }) as Edit);
  return { edits, latest: rows.reduce((most, { id }) => Math.max(most, id), 0) };
}

interface Touched {
  id: number;
  revision: number;
}

/** Gives an entry its next revision. `draft` replaces a page's draft, and null drops it. */
export function touchEntry(
  call: Call,
  kind: Kind,
  name: string,
  draft?: Contents['page'] | null,
): Promise<Touched> {
  const change = {
    changedBy: callerOf(call).id,
    changedAt: call.now,
    draft: draft && JSON.stringify(draft),
  };
  return call.db
    .insertInto('studioEntries')
    .values({ kind, name, revision: 1, ...change })
    .onConflict((conflict) =>
      conflict
        .columns(['kind', 'name'])
        .doUpdateSet((old) => ({ ...change, revision: old('studioEntries.revision', '+', 1) })),
    )
    .returning(['id', 'revision'])
    .executeTakeFirstOrThrow();
}

export async function addVersion(
  call: Call,
  entryId: number,
  action: StudioTables['studioVersions']['action'],
  content: Contents[Kind] | null,
): Promise<void> {
  const { db, now: at } = call;
  const { last } = await db
    .selectFrom('studioVersions')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('entryId', '=', entryId)
    .executeTakeFirstOrThrow();
  const { id: versionId } = await db
    .insertInto('studioVersions')
    .values({
      ...{ entryId, action, at, number: (last ?? 0) + 1, authorId: callerOf(call).id },
      content: content && JSON.stringify(content),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db.updateTable('studioEntries').set({ versionId }).where('id', '=', entryId).execute();
}
