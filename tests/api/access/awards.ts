export function records({ owner }) {
  const hers = (more = {}) => [owner.account, (memberNo) => ({ memberNo, ...more }), 'M999999999'];
  return Promise.resolve({
    getAwardStanding: hers(),
    listAwardDays: hers(),
    listAwardLines: hers(),
    getAwardDay: hers({ day: '2026-03-01' }),
  });
}

export const lists = { listAwardDays: { as: 'M100001' }, listAwardLines: { as: 'M100001' } };
