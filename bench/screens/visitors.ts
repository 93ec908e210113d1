import { sql } from 'kysely';
import type { Db } from '../../src/server/db/Db.ts';
import type { OperationId } from '../../src/server/operations/Handler.ts';
import { memberNoOf } from '../../src/server/seed/seedTree.ts';
import { addDays, dayOf } from '../../src/server/time/days.ts';

export interface Visitor {
  id: number;
  /** Addresses of her own records, which the menu does not list. */
  records: string[];
  /** What she may go on to ask, beyond opening a screen. */
  further: Record<string, [OperationId, object]>;
}

/** The first member, whose team is everybody, and the last one who has both an order and an award. */
export async function visitorsOf(db: Db, members: number): Promise<Record<string, Visitor>> {
  const { rows } = await sql<{ id: number }>`
    select max(member_id) as id from award_payouts join orders using (member_id)`.execute(db);
  const ordinary = rows[0]?.id ?? NaN;

  const today = dayOf(new Date());
  const month = { from: addDays(today, -30), to: today };
  const middle = memberNoOf(members / 2);
  const further: Visitor['further'] = {
    'chart, far down': ['getPlacementChart', { memberNo: middle }],
    'team, a middle page': ['listTeam', { page: members / 40 }],
    'team, an area in a month': ['listTeam', { part: 'left', ...month }],
    'team, direct referrals': ['listTeam', { part: 'direct' }],
    'team, search by number': ['listTeam', { search: middle }],
    'team, search by name': ['listTeam', { search: `Member ${members / 2}` }],
  };
  return {
    'top member': { id: 1, records: await recordsOf(db, 1), further },
    'ordinary member': { id: ordinary, records: await recordsOf(db, ordinary), further: {} },
  };
}

async function recordsOf(db: Db, memberId: number): Promise<string[]> {
  const { order, day, product } = await db
    .selectNoFrom([
      sql<number>`(select max(id) from orders where member_id = ${memberId})`.as('order'),
      sql<string>`(select max(day) from award_payouts where member_id = ${memberId})`.as('day'),
      sql<number>`(select max(id) from products where package is null)`.as('product'),
    ])
    .executeTakeFirstOrThrow();
  return [
    ...[`/orderDetail/${order}`, `/awards/${day}`, `/to_proDetail?id=${product}`],
    ...[`/yearStatement?year=${day.slice(0, 4)}`, '/personalInfo', '/settings', '/to_settle'],
  ];
}
