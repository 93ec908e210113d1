import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { AWARDS } from '../../src/plan/Award.ts';
import { readJson } from '../support/plan/scenarios.ts';
import { Stage } from '../support/plan/Stage.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { db, newStaff, signedIn } = await startTestServer();
const admin = await newStaff();

// The mixed scenario crosses a new year and two months' ends, with refunds, debts and tax.
const scenario = readJson('mixed.scenario');
const { days } = readJson('mixed.expected');
const stage = new Stage(db);
await stage.play(scenario);
await sql`insert into profiles (id) select id from members`.execute(db);
await sql`update users set account_key = lower(account_key)`.execute(db);
await stage.closeThrough('2026-01-15');

const ALL = { from: '2025-12-01', to: '2026-02-28' };
const early = await admin.get('getRankingReport', ALL);
await stage.closeThrough(scenario.through);

const cents = (amount) => Math.round(amount * 100);
const total = (rows, name) => rows.reduce((sum, row) => sum + cents(row[name]), 0);
const as = (memberNo) => signedIn(stage.ids.get(memberNo)!, memberNo);

/** The rows of the plan's own expected result, which no query of the server has touched. */
function expected(part, { from, to, memberNo = undefined }) {
  return days
    .filter(({ day }) => day >= from && day <= to)
    .flatMap((one) => one[part].map((row) => ({ ...row, day: one.day })))
    .filter(({ member }) => memberNo === undefined || member === memberNo);
}

async function posted({ from, to, memberNo = undefined }) {
  const whose = memberNo ? sql`= ${stage.ids.get(memberNo)}` : sql`is not null`;
  const { rows } = await sql<{ net: number; repeatShare: number; tax: number }>`
    select coalesce(sum(amount) filter (where member_id ${whose} and kind = 'bonus'), 0)::integer as net,
      coalesce(sum(amount) filter (where member_id ${whose} and kind = 'repeat'), 0)::integer as repeat_share,
      coalesce(sum(amount) filter (where account = 'tax'), 0)::integer as tax
    from postings join entries on posting_id = postings.id
    where cause = 'award' and reference between ${from} and ${to}`.execute(db);
  const { tax, ...own } = rows[0]!;
  // The ledger takes a day's tax in one sum.
  return memberNo ? own : { ...own, tax };
}

const RANGES = [
  ALL,
  { from: '2025-12-29', to: '2026-01-09' },
  { from: '2025-12-29', to: '2025-12-29' },
  { from: '2026-01-14', to: '2026-02-01' },
];
// The first holds welfare levels, and the others fall into debt.
const WHOSE = [undefined, 'M0001', 'M0011', 'M0015'];
const cases = WHOSE.flatMap((memberNo) => RANGES.map((range) => ({ ...range, memberNo })));

test.each(cases)('$memberNo, $from to $to: the reports agree to the hundredth', async (extent) => {
  const { memberNo, ...range } = extent;
  const caller = memberNo ? await as(memberNo) : admin;
  const read = (name) => caller.get(`get${name}Report`, { ...range, pageSize: 200 });
  const [income, daily, tax] = [await read('Income'), await read('DailyIncome'), await read('Tax')];
  const [welfare, yearly] = [await read('Welfare'), await read('YearlyIncome')];
  const [awards, payouts] = [expected('awards', extent), expected('payouts', extent)];
  const truth = {
    awarded: total(awards, 'amount'),
    debtChange: total(payouts, 'gross') - total(awards, 'amount'),
    ...{ gross: total(payouts, 'gross'), tax: total(payouts, 'tax') },
    ...{ repeatShare: total(payouts, 'repeat'), net: total(payouts, 'bonus') },
  };
  expect(truth).toMatchObject(await posted(extent));

  for (const [name, sum] of Object.entries(truth)) {
    const reports = [daily, yearly, ...(name in tax.summary ? [tax] : [])];
    const sums = reports.flatMap(({ summary, rows, series }) => [[summary], rows, series]);
    expect(new Set([[income.summary], ...sums].map((rows) => total(rows, name))), name).toEqual(
      new Set([sum]),
    );
  }
  expect(total(income.rows, 'amount')).toBe(truth.net);
  for (const award of AWARDS) {
    const own = awards.filter((row) => row.award === award);
    const line = income.rows.find(({ item }) => item === award);
    expect(cents(line.amount), award).toBe(total(own, 'amount'));
    for (const row of daily.rows) {
      const ofDay = own.filter(({ day }) => day === row.day);
      expect(cents(row[award]), `${award} ${row.day}`).toBe(total(ofDay, 'amount'));
    }
  }
  const list = await caller.get('listWelfareAwards', range);
  const sums = [welfare.rows, welfare.series, [welfare.summary]].map((rows) => total(rows, 'paid'));
  expect(new Set([...sums, total(list.rows, 'amount'), cents(list.summary.amount)])).toEqual(
    new Set([cents(daily.summary.welfare)]),
  );
  if (memberNo) expect(await admin.get('getIncomeReport', extent)).toEqual(income);
});

test('a refund shows as a reversal, and what it leaves owing as a change in debt', async () => {
  const day = { from: '2025-12-29', to: '2025-12-29', memberNo: 'M0015' };
  const [{ owed }] = expected('payouts', day);
  const { summary, rows } = await admin.get('getIncomeReport', day);
  expect(summary).toMatchObject({ awarded: -owed, debtChange: owed, gross: 0 });
  expect(rows).toContainEqual({ item: 'debtChange', amount: owed, reversed: 0 });

  const lines = await db.selectFrom('awardLines').selectAll().where('amount', '<', 0n).execute();
  expect(cents((await admin.get('getIncomeReport', ALL)).summary.reversed)).toBe(
    lines.reduce((sum, { amount }) => sum + Number(amount), 0),
  );
});

test('a cell of the company’s daily income lists who earned it', async () => {
  const day = '2026-01-09';
  const own = expected('awards', { from: day, to: day }).filter(({ award }) => award === 'spot');
  const { rows, summary } = await admin.get('listDayEarners', {
    day,
    award: 'spot',
    pageSize: 200,
  });
  const earned = rows.filter(({ amount }) => amount !== 0).map((row) => [row.memberNo, row.amount]);
  expect(earned.sort()).toEqual(own.map(({ member, amount }) => [member, amount]));
  expect(cents(summary.amount)).toBe(total(own, 'amount'));
});

test('charts have every period, and weeks start on Monday', async () => {
  const read = async (period) =>
    (await admin.get('getTaxReport', { from: '2025-11-29', to: '2026-01-05', period })).series;
  const [byDay, byWeek, byMonth] = [await read('day'), await read('week'), await read('month')];
  expect(byDay).toHaveLength(38);
  expect(byDay[0]).toEqual({ day: '2025-11-29', gross: 0, tax: 0 });
  expect(byWeek.map(({ day }) => day.slice(5))).toEqual([
    '11-29',
    '12-01',
    '12-08',
    '12-15',
    '12-22',
    '12-29',
    '01-05',
  ]);
  expect(cents(byWeek[5]!.gross)).toBe(
    total(expected('payouts', { from: '2025-12-29', to: '2026-01-04' }), 'gross'),
  );
  expect(byMonth.map(({ day }) => day)).toEqual(['2025-11-29', '2025-12-01', '2026-01-01']);
});

test('a ranking that was kept does not outlive the next close', async () => {
  const best = (to) =>
    [...stage.ids.keys()]
      .map((memberNo) => total(expected('payouts', { ...ALL, to, memberNo }), 'gross'))
      .filter((gross) => gross > 0)
      .sort((a, b) => b - a)
      .slice(0, 20);
  const incomes = ({ rows }) => rows.map(({ income }) => cents(income));
  expect(incomes(early)).toEqual(best('2026-01-15'));

  const answers = await Promise.all([1, 2, 3].map(() => admin.get('getRankingReport', ALL)));
  expect(answers.map(incomes)).toEqual([1, 2, 3].map(() => best(ALL.to)));
  expect(await db.selectFrom('rankings').select('lastDay').orderBy('id').execute()).toEqual([
    { lastDay: '2026-01-15' },
    { lastDay: scenario.through },
  ]);
  const ahead = { from: '2026-03-01', to: '2026-03-31' };
  expect((await admin.get('getRankingReport', ahead)).rows).toEqual([]);
});

describe.each([2025, 2026])('the year %i', (year) => {
  const range = { from: `${year}-01-01`, to: `${year}-12-31` };
  const incomes = scenario.events
    .filter(({ type }) => type === 'join')
    .map(({ member: memberNo, day, opening = {} }) => {
      const { yearGross = 0, priorYearGross = 0 } = opening;
      const before = [yearGross, priorYearGross][Number(day.slice(0, 4)) - year] ?? 0;
      const gross = total(expected('payouts', { ...range, memberNo }), 'gross');
      return { memberNo, gross, total: gross + cents(before) };
    })
    .sort((a, b) => b.total - a.total);

  test('flags those above the threshold, and not one who is just at it', async () => {
    const at = incomes[3];
    const above = incomes.filter((one) => one.total > at.total);
    await admin.get('saveReportSettings', { threshold: at.total / 100 });

    const { rows } = await admin.get('listReportableMembers', { year });
    expect(rows.map((row) => [row.memberNo, cents(row.total)])).toEqual(
      above.map((one) => [one.memberNo, one.total]),
    );
    // One day of the year is enough to ask about all of it.
    const oneDay = { from: range.from, to: range.from };
    const flagged = async (memberNo?) =>
      (await admin.get('getYearlyIncomeReport', { ...oneDay, memberNo })).years[0]!.flagged;
    expect(await flagged()).toBe(above.length);
    expect([await flagged(above[0].memberNo), await flagged(at.memberNo)]).toEqual([1, 0]);
  });

  test('has a statement that adds up, with what was paid before an import', async () => {
    const memberNo = 'M0011';
    const own = incomes.find((one) => one.memberNo === memberNo);
    const statement = await (await as(memberNo)).get('getYearStatement', { year });
    const { months, awards, payout, income, isFinal } = statement;
    expect(months).toHaveLength(12);
    expect(total(months, 'gross')).toBe(own.gross);
    expect(total(awards, 'amount') + cents(payout.debtChange)).toBe(own.gross);
    expect(cents(income.total)).toBe(own.total);
    expect(isFinal).toBe(year === 2025);
    expect(await admin.get('getYearStatement', { year, memberNo })).toEqual(statement);
    expect((await admin.send('getYearStatement', { year })).error).toBe(
      'errors.statementNeedsMember',
    );
  });
});
