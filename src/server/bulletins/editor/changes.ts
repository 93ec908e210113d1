import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { textFor } from '../texts.ts';

export type Stored = Selectable<Tables['bulletins']>;

/** Of two editors who loaded the same version, the second waits here and is then refused. */
export async function lockVersion(db: Db, id: number, version?: number): Promise<Stored> {
  const stored = found(
    await db
      .selectFrom('bulletins')
      .selectAll()
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst(),
  );
  if (stored.version !== version) throw Refusal.of('errors.bulletinChanged');
  return stored;
}

/** Makes the next version of a locked bulletin. */
export function change(
  call: Call,
  { id, version }: Stored,
  columns: Updateable<Tables['bulletins']>,
): Promise<Stored> {
  return call.db
    .updateTable('bulletins')
    .set({ ...columns, version: version + 1, changedAt: call.now, changedBy: callerOf(call).id })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Logs what was done to a bulletin, and gives the version that it left. */
export async function logged(
  call: Call,
  action: Model<'LogAction'>,
  { id, version, texts, startsAt, endsAt }: Stored,
): Promise<Model<'BulletinVersion'>> {
  await writeLog(call, action, textFor(texts, call.language).title, {
    ...{ id, version },
    startsAt: startsAt?.toISOString() ?? null,
    endsAt: endsAt?.toISOString() ?? null,
  });
  return { id, version };
}
