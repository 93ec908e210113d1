import { fromHundredths } from '../../contract/amount.ts';
import { readProfile } from '../account/readProfile.ts';
import { owedBy } from '../awards/owedBy.ts';
import { hasCountedVolume } from '../history/volumes.ts';
import { readBalances } from '../ledger/readBalances.ts';
import type { Member } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { dayOf } from '../time/days.ts';
import { childrenOf } from '../trees/places.ts';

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
