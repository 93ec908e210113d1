import type { Position } from '../../../plan/Position.ts';
import { found } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { siteUrl } from '../../settings/siteUrl.ts';
import { maskName } from '../../text/mask.ts';
import { isAreaOpen } from '../places.ts';
import { readAgreement } from '../readAgreement.ts';
import { findInviteCode, renewInviteCodes, requireInvitation } from './inviteCodes.ts';
import { signUp } from './signUp.ts';

export const invitationHandlers = {
  getInvitations: readInvitations,

  async renewInvitations(call) {
    await renewInviteCodes(call.db, callerOf(call).id);
    return readInvitations(call);
  },

  async checkInvitation({ db }, { inviteCode }) {
    return { inviterName: maskName((await requireInvitation(db, inviteCode)).inviterName) };
  },

  getSignUpTerms: async (call) => ({ agreement: await readAgreement(call) }),
  signUp,
} satisfies Partial<Handlers>;

async function readInvitations(call: Call): Promise<Model<'Invitations'>> {
  const { id } = callerOf(call);
  const site = await siteUrl(call);
  async function invitationTo(area: Position): Promise<Model<'Invitation'>> {
    const code = found(await findInviteCode(call.db, id, area));
    return { code, link: `${site}/user_register?inviteCode=${code}` };
  }
  return {
    left: await invitationTo('left'),
    right: await invitationTo('right'),
    third: (await isAreaOpen(call.db, id, 'third')) ? await invitationTo('third') : null,
  };
}
