import { POSITIONS } from '../../plan/Position.ts';
import { checkTransactionPassword } from '../auth/withTransactionPassword.ts';
import { levelNames } from '../awards/planVersions.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { findMember } from '../members/findMember.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { joiningTerms } from '../packages/joining.ts';
import { maskName } from '../text/mask.ts';
import { isInTeam } from '../trees/ancestors.ts';
import { childrenOf, obstacleTo, requireFreePlace } from '../trees/places.ts';
import { hashPasswords } from './admitNewcomer.ts';
import { limitClashes } from './limitClashes.ts';
import { listRegistrations } from './listRegistrations.ts';
import { findInTeam, offerPlace, requireParent, requireSponsor } from './places.ts';
import { readAgreement } from './readAgreement.ts';
import { registerMember } from './registerMember.ts';
import { findReservedNo, reserveNo } from './reservedNumbers.ts';
import { viewMember } from './viewMember.ts';

export const registrationHandlers = {
  async getRegistrationTerms(call, input) {
    const member = found(await findMember(call.db, { id: callerOf(call).id }));
    return {
      sponsorNo: member.memberNo,
      place: await offerPlace(call.db, member),
      ...(await joiningTerms(call, member, input)),
      memberNo: (await findReservedNo(call.db, member.id)) ?? null,
      agreement: await readAgreement(call),
    };
  },

  reserveMemberNo: async (call) => ({ memberNo: await reserveNo(call.db, callerOf(call).id) }),

  suggestPlace: async (call, { sponsorNo }) =>
    offerPlace(call.db, await requireSponsor(call.db, callerOf(call).id, sponsorNo)),

  findOuterPlace: async (call, { sponsorNo, area }) =>
    offerPlace(call.db, await requireSponsor(call.db, callerOf(call).id, sponsorNo), area),

  async checkPlacement(call, { sponsorNo, parentNo, position }) {
    const { db } = call;
    const byId = callerOf(call).id;
    const sponsor = await requireSponsor(db, byId, sponsorNo);
    const { id: parentId, name } = await requireParent(db, sponsor.id, parentNo);
    if (position) await requireFreePlace(db, { parentId, position });
    // After a move, somebody in her team can have people under her who are not.
    return { parentName: (await isInTeam(db, parentId, byId)) ? name : maskName(name) };
  },

  registerMember: {
    async prepare(outside, input) {
      const { payKind: checked, transactionPassword = '' } = input;
      if (checked) await checkTransactionPassword(outside, transactionPassword);
      await limitClashes(outside, input);
      const hashes = await hashPasswords(input);
      return async (call, form) => {
        // The level was free a moment ago, so no password was checked.
        if (form.payKind !== checked) throw Refusal.of('errors.priceChanged');
        const { memberNo } = await registerMember(call, form, hashes);
        return { memberNo };
      };
    },
  },

  listRegistrations,
  getMembership: (call, { memberNo }) => viewMember(call, memberNo),

  async validateMember(call, { memberNo }) {
    const member = await findInTeam(call.db, callerOf(call).id, memberNo);
    if (!member) throw Refusal.of('errors.unknownInTeam', {}, 'memberNo');
    const children = await childrenOf(call.db, member.id);
    return {
      memberNo: member.memberNo,
      name: member.name,
      levelName: (await levelNames(call))(member.level),
      canSponsor: !member.isFrozen,
      freePositions: POSITIONS.filter((position) => !obstacleTo(position, children)),
    };
  },
} satisfies Partial<Handlers>;
