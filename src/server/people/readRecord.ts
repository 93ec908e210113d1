import { fromHundredths } from '../../contract/amount.ts';
import { readProfile } from '../account/readProfile.ts';
import { owedBy } from '../awards/owedBy.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { hasCountedVolume } from '../history/volumes.ts';
import { readBalances } from '../ledger/readBalances.ts';
import { findMember, type Member } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { dayOf } from '../time/days.ts';
import { childrenOf } from '../trees/places.ts';

/** The member whom an administrator names, who may be anybody. */
export async function requireMember(db: Db, memberNo: string, field = 'memberNo'): Promise<Member> {
  const member = await findMember(db, { memberNo });
  if (!member) throw Refusal.of('errors.unknownMember', {}, field);
  return member;
}

export async function readRecord(call: Call, member: Member): Promise<Model<'MemberRecord'>> {
  const { db, now } = call;
  const { id, level, isFrozen } = member;
  const { available, held } = await readBalances(db, id);
  return {
    ...(await readProfile(call, id)),
    level,
    status: isFrozen ? 'frozen' : 'active',
    balances: available,
    held,
    owed: fromHundredths(await owedBy(db, id)),
    hasPlaced: Object.keys(await childrenOf(db, id)).length > 0,
    hasCountedOrder: await hasCountedVolume(db, id, dayOf(now)),
  };
}
