import { found } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import type { PageEdit } from '../Edit.ts';
import { parseContent } from '../entries.ts';
import { beginPageChange } from '../pages/beginPageChange.ts';
import { defaultOf, documentOf, liveOf } from '../pages/versionsOf.ts';

/** What one version of a page published. A reset published nothing. */
async function readVersion(call: Call, id: string, number: number): Promise<PageEdit | undefined> {
  const row = await call.db
    .selectFrom('studioVersions')
    .innerJoin('studioEntries', 'studioEntries.id', 'entryId')
    .select('content')
    .where((where) => where.and({ kind: 'page', name: id, number }))
    .executeTakeFirst();
  return parseContent<'page'>(found(row).content);
}

export const historyHandlers = {
  async listPageVersions({ db }, { id }) {
    const versions = await db
      .selectFrom('studioVersions')
      .innerJoin('studioEntries as entry', 'entry.id', 'entryId')
      .innerJoin('users', 'users.id', 'authorId')
      .select(['number as version', 'action', 'at', 'revision', 'users.name as changedBy'])
      .where((where) => where.and({ 'entry.kind': 'page', 'entry.name': id }))
      .orderBy('number', 'desc')
      .execute();
    const rows = versions.map((row, index) => ({
      ...row,
      at: row.at.toISOString(),
      isLatest: index === 0,
    }));
    return { rows, total: rows.length };
  },

  async comparePageVersions(call, { id, before, after }) {
    async function read(number: number | undefined): Promise<string> {
      if (number === undefined) return documentOf(liveOf(call.publications, id));
      const version = number === 0 ? undefined : await readVersion(call, id, number);
      return documentOf(version ?? defaultOf(call.publications, id));
    }
    return { before: await read(before), after: await read(after) };
  },

  async rollBackPage(call, { id, revision, version }) {
    const { change } = await beginPageChange(call, { id, revision });
    const content = found(await readVersion(call, id, version));
    await change.publish('page', id, content, { action: 'rolledBack' });
    return change.finish('pageRolledBack', id);
  },
} satisfies Partial<Handlers>;
