import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { findMember, type Member } from './findMember.ts';

/** The member whom an administrator names, who may be anybody. */
export async function requireMember(db: Db, memberNo: string, field = 'memberNo'): Promise<Member> {
  const member = await findMember(db, { memberNo });
  if (!member) throw Refusal.of('errors.unknownMember', {}, field);
  return member;
}
