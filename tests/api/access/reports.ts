const DAYS = { from: '2026-01-01', to: '2026-03-10' };
const REPORTS = [
  ...['Performance', 'Income', 'DailyIncome', 'Analysis', 'Ranking'],
  ...['Region', 'Tax', 'Welfare', 'YearlyIncome'],
].map((name) => `get${name}Report`);
const WORKBOOKS = ['exportIncomeReport', 'exportRegionReport', 'exportYearlyIncomeReport'];

export function records({ owner }) {
  const hers = (more = {}) => [owner.account, (memberNo) => ({ memberNo, ...more }), 'M999999999'];
  return Promise.resolve({
    ...Object.fromEntries([...REPORTS, ...WORKBOOKS].map((id) => [id, hers(DAYS)])),
    listWelfareAwards: hers(),
    getYearStatement: hers(),
  });
}

export const lists = {
  ...Object.fromEntries(REPORTS.map((id) => [id, { as: 'admin' }])),
  listWelfareAwards: { as: 'admin' },
  listReportableMembers: {
    async input(admin) {
      await admin.get('saveReportSettings', { threshold: 500 });
      return {};
    },
  },
  listDayEarners: { input: () => ({ day: '2026-02-28' }) },
};
