import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { ROWS_AT_ONCE } from '../../db/insertColumns.ts';
import type { Day } from '../../time/days.ts';

export type StoredEvent = Selectable<Tables['memberEvents']>;

/** A day's joins, moves and changes in order, a batch at a time: an import brings a great many. */
export async function* eventsOf(db: Db, day: Day): AsyncGenerator<StoredEvent[]> {
  for (let after = 0n; ;) {
    const events = await db
      .selectFrom('memberEvents')
      .selectAll()
      .where('day', '=', day)
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    const last = events.at(-1);
    if (last) yield events;
    if (!last || events.length < ROWS_AT_ONCE) return;
    after = last.id;
  }
}
