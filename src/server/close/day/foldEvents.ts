import assert from 'node:assert';
import type { Books } from '../../../plan/Books.ts';
import type { Db } from '../../db/Db.ts';
import type { Day } from '../../time/days.ts';
import { eventsOf, type StoredEvent } from './eventsOf.ts';

/** Brings the books' members up to a day's end, and gives those who joined with a carry. */
export async function foldEvents(db: Db, books: Books, day: Day): Promise<number[]> {
  const opened: number[] = [];
  for await (const events of eventsOf(db, day)) {
    for (const event of events) {
      fold(books, event);
      if (event.opening?.carry) opened.push(event.memberId);
    }
  }
  return opened;
}

function fold(books: Books, event: StoredEvent): void {
  const { memberId, sponsorId: sponsor, parentId: parent, position, level } = event;
  const placement = parent !== null && position !== null ? { parent, position } : undefined;
  switch (event.type) {
    case 'join': {
      assert(level !== null, 'a member joins with a level');
      const under = placement && sponsor !== null ? { ...placement, sponsor } : undefined;
      return books.join(memberId, { level, under, opening: event.opening ?? undefined });
    }
    case 'move':
      assert(placement, 'a member moves to a place');
      return books.move(memberId, placement);
    case 'set':
      return books.set(memberId, {
        level: level ?? undefined,
        isActive: event.isActive ?? undefined,
      });
  }
}
