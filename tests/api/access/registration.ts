import { registrationUnder } from '../../support/server/newcomer.ts';

export const open = ['checkInvitation', 'getSignUpTerms', 'signUp'];

export async function records({ member, owner }) {
  const application = await owner.get('applyForCenter', { centerNo: 'OWN01', remarks: 'A shop' });
  const named = (inputFor) => [owner.account, inputFor, 'M999999'];
  return {
    suggestPlace: named((sponsorNo) => ({ sponsorNo })),
    findOuterPlace: named((sponsorNo) => ({ sponsorNo, area: 'left' })),
    checkPlacement: named((parentNo) => ({ sponsorNo: member.account, parentNo })),
    registerMember: named((account) => registrationUnder({ account })),
    getMembership: named((memberNo) => ({ memberNo })),
    validateMember: named((memberNo) => ({ memberNo })),
    applyForCenter: named((centerNo) => ({ centerNo, remarks: 'A shop' })),
    withdrawCenterApplication: [application.id, (id) => ({ id })],
  };
}
