import { compact } from '../../contract/text/compact.ts';
import { hashPassword } from '../auth/secrets.ts';
import { readLevels } from '../awards/planVersions.ts';
import { createMember, type NewMember } from '../members/createMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { requirePhone } from '../text/phone.ts';
import { nextMemberNo } from './nextMemberNo.ts';

type Newcomer = Model<'Newcomer'>;

export type Hashes = Pick<NewMember, 'passwordHash' | 'transactionPasswordHash'>;

export interface Admitted {
  id: number;
  memberNo: string;
}

/** What the way in decides. Without an `account`, she gets the next number. */
type Entry = Hashes &
  Partial<Pick<NewMember, 'account' | 'centerId' | 'profile'>> &
  Required<Pick<NewMember, 'under' | 'registeredBy'>>;

/** Hashing is slow, so it belongs in a `prepare` step, before the trees are locked. */
export async function hashPasswords(form: Newcomer): Promise<Hashes> {
  const [passwordHash, transactionPasswordHash] = await Promise.all([
    hashPassword(form.newPassword),
    hashPassword(form.newTransactionPassword),
  ]);
  return { passwordHash, transactionPasswordHash };
}

/** Makes a member at the entry level, from a form that has passed the contract. */
export async function admitNewcomer(call: Call, form: Newcomer, entry: Entry): Promise<Admitted> {
  const { idType, state, postcode, agreementVersion } = form;
  const [entryLevel] = await readLevels(call);
  const memberNo = entry.account ?? (await nextMemberNo(call.db));
  const id = await createMember(call, {
    ...entry,
    account: memberNo,
    name: form.name.trim(),
    phone: requirePhone(form.phone),
    email: form.email,
    level: entryLevel.id,
    profile: {
      ...entry.profile,
      idType,
      idNumber: compact(form.idNumber),
      isCompany: idType === 'company',
      state,
      postcode: postcode && compact(postcode),
      agreementVersion,
    },
  });
  return { id, memberNo };
}
