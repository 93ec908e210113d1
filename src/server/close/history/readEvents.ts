import assert from 'node:assert';
import { fromHundredths } from '../../../contract/amount.ts';
import type { ScenarioEvent } from '../../../plan/scenario/Scenario.ts';
import type { Db } from '../../db/Db.ts';
import type { Day } from '../../time/days.ts';
import { eventsOf, type StoredEvent } from '../day/eventsOf.ts';
import { memberNumbers } from './memberNumbers.ts';

/** A day's joins, moves and changes as a scenario has them, a batch at a time. */
export async function* readMemberEvents(db: Db, day: Day): AsyncGenerator<ScenarioEvent[]> {
  for await (const events of eventsOf(db, day)) {
    const ids = events.flatMap(({ memberId, sponsorId, parentId }) => [
      memberId,
      sponsorId,
      parentId,
    ]);
    const numberOf = await memberNumbers(db, ids);
    yield events.map((event) => toScenario(event, numberOf));
  }
}

function toScenario(event: StoredEvent, numberOf: (id: number) => string): ScenarioEvent {
  const { day, type, position, level } = event;
  const member = numberOf(event.memberId);
  const parent = event.parentId === null ? null : numberOf(event.parentId);
  switch (type) {
    case 'join': {
      assert(level !== null, 'a member joins with a level');
      const sponsor = event.sponsorId === null ? null : numberOf(event.sponsorId);
      return {
        day,
        type,
        member,
        sponsor,
        parent,
        position,
        level,
        opening: event.opening ?? undefined,
      };
    }
    case 'move':
      assert(parent !== null && position !== null, 'a member moves to a place');
      return { day, type, member, parent, position };
    case 'set':
      return { day, type, member, level: level ?? undefined, active: event.isActive ?? undefined };
  }
}

/** The orders that counted on a day, and then its buy-backs. */
export async function readOrderEvents(db: Db, day: Day): Promise<ScenarioEvent[]> {
  const volumes = await db
    .selectFrom('volumes')
    .innerJoin('users as buyer', 'buyer.id', 'memberId')
    .leftJoin('users as center', 'center.id', 'centerId')
    .select([
      'orderNo',
      'kind',
      'pv',
      'countsOn',
      'buyer.account as member',
      'center.account as center',
    ])
    .where((where) => where('countsOn', '=', day).or('refundedOn', '=', day))
    .where('countsOn', 'is not', null)
    .orderBy('countsOn', 'desc')
    .orderBy('volumes.id')
    .execute();
  return volumes.map(({ orderNo: order, member, kind, pv, center, countsOn }) =>
    countsOn === day
      ? {
          day,
          type: 'order',
          order,
          member,
          kind,
          pv: fromHundredths(pv),
          center: center ?? undefined,
        }
      : { day, type: 'refund', order },
  );
}
