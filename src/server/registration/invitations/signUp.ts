import { countTry, type AttemptLimit } from '../../auth/attempts.ts';
import { checkCode } from '../../auth/codes/codes.ts';
import { lockTrees } from '../../history/events.ts';
import type { Call } from '../../operations/Call.ts';
import type { Handlers, Input } from '../../operations/Handler.ts';
import { requirePhone } from '../../text/phone.ts';
import { outerPlace } from '../../trees/places.ts';
import { admitNewcomer, hashPasswords, type Admitted, type Hashes } from '../admitNewcomer.ts';
import { requireInvitation } from './inviteCodes.ts';

const tried = {
  name: 'signUp',
  minutes: 60,
  isQuota: true,
  whenLocked: 'errors.tooManySignUps',
} as const;

/** A room full of people shares one address. One proven phone can try only a few ID numbers. */
const PER_ADDRESS: AttemptLimit = { ...tried, per: 'address', tries: 40 };
const PER_PHONE: AttemptLimit = { ...tried, per: 'subject', tries: 5 };

/** Whether a phone or an ID number is in use is told only to somebody who has proved her phone. */
export const signUp: Handlers['signUp'] = {
  async prepare(visit, input) {
    await countTry(visit, [PER_ADDRESS]);
    await requireInvitation(visit.db, input.inviteCode);
    const phone = requirePhone(input.phone);
    const spendCode = await checkCode(visit, { purpose: 'register', subject: phone }, input.code);
    await countTry(visit, [PER_PHONE], phone);
    const hashes = await hashPasswords(input);

    return async (call, form) => {
      await spendCode(call);
      const { memberNo } = await joinByInvitation(call, form, hashes);
      return { memberNo };
    };
  },
};

async function joinByInvitation(
  call: Call,
  form: Input<'signUp'>,
  hashes: Hashes,
): Promise<Admitted> {
  await lockTrees(call.db);
  const { inviterId, area } = await requireInvitation(call.db, form.inviteCode);
  return admitNewcomer(call, form, {
    ...hashes,
    under: { sponsorId: inviterId, ...(await outerPlace(call.db, inviterId, area)) },
    registeredBy: inviterId,
    profile: { isInvited: true },
  });
}
