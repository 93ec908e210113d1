export function records({ owner }) {
  const hers = [owner.account, (memberNo) => ({ memberNo }), 'M999999999'];
  return Promise.resolve({ getPlacementChart: hers, getSponsorChart: hers, getTeamSummary: hers });
}

const ofFirst = { input: () => ({ memberNo: 'M100001' }) };

export const lists = {
  getSponsorChart: { as: 'M100001' },
  listTeam: { as: 'M100001' },
  getAnySponsorChart: ofFirst,
  listAnyTeam: ofFirst,
};
