import type { Db } from '../db/Db.ts';
import type { Center } from './tables.ts';

/**
 * A member's number and name as a service center, if she is one. A center that never applied, such
 * as an imported one, goes by her member number and her own name.
 */
export function findCenter(db: Db, memberId: number): Promise<Center | undefined> {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.id')
    .leftJoin('centers', 'centers.memberId', 'members.id')
    .select(({ fn }) => [
      fn.coalesce('centerNo', 'account').as('centerNo'),
      fn.coalesce('centerName', 'name').as('centerName'),
    ])
    .where('members.id', '=', memberId)
    .where('isServiceCenter', '=', true)
    .executeTakeFirst();
}
