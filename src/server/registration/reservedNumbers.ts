import type { Db } from '../db/Db.ts';
import { findMember } from '../members/findMember.ts';
import { nextMemberNo } from './nextMemberNo.ts';

/** The number that a member has reserved, unless an import has taken it since. */
export async function findReservedNo(db: Db, memberId: number): Promise<string | undefined> {
  const reserved = await db
    .selectFrom('reservedNumbers')
    .select('memberNo')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return reserved && !(await findMember(db, reserved)) ? reserved.memberNo : undefined;
}

/** Tells a member in advance which number her next recruit gets, as for a form on paper. */
export async function reserveNo(db: Db, memberId: number): Promise<string> {
  const memberNo = (await findReservedNo(db, memberId)) ?? (await nextMemberNo(db));
  await db
    .insertInto('reservedNumbers')
    .values({ memberId, memberNo })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet({ memberNo }))
    .execute();
  return memberNo;
}
