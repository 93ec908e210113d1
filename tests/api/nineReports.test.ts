import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { AWARDS } from '../../src/plan/Award.ts';
import { dayOf } from '../../src/server/time/days.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { db, platform, clock, signedIn, newMember, newStaff } = await startTestServer({
  demo: true,
});
const users = await db.selectFrom('users').select(['id', 'account', 'name']).execute();
const as = (account) => signedIn(users.find((user) => user.account === account)!.id, account);
const [admin, top, member] = [await newStaff(), await as('M100001'), await as('M100002')];
const outsider = await newMember(0, { name: 'Lim Outsider' });

const RANGE = { from: '2025-11-01', to: '2026-03-31' };
const { translate } = platform.call('zh-cn');
const cents = (amount) => Math.round(amount * 100);
const date = (day) => new Date(day);
/** A cell of nothing is left empty. */
const some = (row, ...names) => names.map((name) => row[name] || null);
const all = (row, ...names) => names.map((name) => row[name]);

const ORDERS = ['joining', 'joiningPv', 'upgrade', 'upgradePv', 'repeat', 'repeatPv'];
const AREAS = ['left', 'right', 'third'];
const INDICATORS = ['gross', 'net', 'sales', 'pv', 'orders', 'countedPv', 'newMembers'];
const PAID = ['tax', 'repeatShare', 'net'];
const REGION = ['members', 'newMembers', 'orders', 'pv', 'sales'];
const RANKED = ['income', 'sales', 'growth'];
const ITEMS = { debtChange: 'reports.debtChange', tax: 'awards.tax', repeatShare: 'awards.repeat' };

/** Each report's service, and the cells of a row and of the summary in its workbook. */
const REPORTS = {
  performance: {
    service: 'fmOrderStat',
    row: (row) => [date(row.day), ...some(row, ...ORDERS, ...AREAS)],
    summary: (sums) => all(sums, ...ORDERS, ...AREAS),
  },
  income: {
    service: 'fmRewardStat',
    row: ({ item, reversed, amount }) => [
      translate(ITEMS[item] ?? `award.${item}`),
      reversed || null,
      amount,
    ],
    summary: (sums) => all(sums, 'reversed', 'net'),
  },
  dailyIncome: {
    service: 'dayRewardStat',
    row: (row) => [date(row.day), ...some(row, ...AWARDS, 'debtChange'), row.gross],
    summary: (sums) => all(sums, ...AWARDS, 'debtChange', 'gross'),
  },
  analysis: {
    service: 'chartAnalysis',
    row: (row) => [date(row.day), ...all(row, ...INDICATORS)],
    summary: (sums) => all(sums, ...INDICATORS),
  },
  ranking: {
    service: 'rankingStat',
    row: (row) =>
      all(row, 'rank', 'name', 'memberNo', ...RANKED).filter((one) => one !== undefined),
    summary: (sums, isStaff) => [null, ...(isStaff ? [null] : []), ...all(sums, ...RANKED)],
  },
  region: {
    service: 'countryStat',
    row: (row) => all(row, 'country', 'state', ...REGION),
    summary: (sums) => [null, ...all(sums, ...REGION)],
  },
  tax: {
    service: 'everydayTax',
    row: (row) => [date(row.day), row.gross, row.tax],
    summary: (sums) => all(sums, 'gross', 'tax'),
  },
  welfare: {
    service: 'welfareAwardsBill',
    row: (row) => [
      date(row.month),
      row.level,
      row.rate / 100,
      ...all(row, 'pool', 'holders', 'share', 'paid'),
    ],
    summary: ({ paid }) => [null, null, null, null, null, paid],
  },
  yearlyIncome: {
    service: 'yearIncomeReport',
    row: (row) => [
      date(row.month),
      row.gross,
      ...PAID.map((name) => (row.gross ? row[name] : null)),
    ],
    summary: (sums) => all(sums, 'gross', ...PAID),
  },
};
const reports = Object.entries(REPORTS).map(([name, report]) => ({ name, ...report }));

const post = (caller, path, body) => caller.raw(path, JSON.stringify(body));
const figures = (caller, service, input) =>
  post(caller, `/app/${service}Service/getDataList.do`, input);
const inChinese = (caller) => caller.with({ 'Accept-Language': 'zh-cn' });

async function cellsOf(response) {
  expect(response.status).toBe(200);
  return (await readWorkbook(Buffer.from(await response.arrayBuffer())))[0]!.data;
}

async function workbook(caller, path, body) {
  const headers = { 'Content-Type': 'application/json' };
  return cellsOf(await caller.fetch(path, { method: 'POST', headers, body: JSON.stringify(body) }));
}
const exported = (caller, name, input, columns?) =>
  workbook(caller, '/core/reportCoreService/export', { name, input, columns });

describe.each(reports)('$name', ({ name, service, row, summary }) => {
  test('is one definition, behind its own calls and the report service', async () => {
    const { data } = await post(member, `/app/${service}Service/init.do`, {});
    expect(data.report).toEqual(await member.get('getReport', { name }));
    expect(await member.get('queryReport', { name, input: RANGE })).toEqual(
      (await figures(member, service, RANGE)).data,
    );
  });

  test('refuses a missing, reversed or endless range', async () => {
    const ask = (range) => figures(member, service, range);
    expect(Object.keys((await ask({})).fields)).toEqual(['from', 'to']);
    expect((await ask({ from: '2026-02-02', to: '2026-02-01' })).error).toBe('dates.reversed');
    expect((await ask({ from: '2023-01-01', to: '2026-01-04' })).status).toBe(200);
    expect(await ask({ from: '2023-01-01', to: '2026-01-05' })).toMatchObject({
      error: 'errors.rangeTooLong',
      message: expect.stringContaining('1,100'),
    });
  });

  test.each([true, false])('exports what its screen shows (for staff: %s)', async (isStaff) => {
    const caller = inChinese(isStaff ? admin : top);
    const { data } = await figures(caller, service, { ...RANGE, pageSize: 200 });
    expect(data.rows.length).toBeGreaterThan(0);
    const [header, ...lines] = await exported(caller, name, RANGE);
    expect(lines).toEqual([
      ...data.rows.map(row),
      [translate('sheet.total'), ...summary(data.summary, isStaff)],
    ]);
    for (const label of header!) expect(label).toMatch(/\p{Script=Han}/u);
    if (['income', 'region', 'yearlyIncome'].includes(name)) {
      const path = `/app/${service}Service/exportExcel.do`;
      expect(await workbook(caller, path, RANGE)).toEqual([header, ...lines]);
    }
  });

  test('refuses a member anybody else’s figures, by every way', async () => {
    const input = { ...RANGE, memberNo: top.account };
    const answers = [
      await figures(member, service, input),
      await member.send('queryReport', { name, input }),
      await member.send('exportReport', { name, input }),
    ];
    for (const answer of answers) expect(answer.error).toBe('errors.ownFiguresOnly');
    const page = `reports/${name}`;
    const asList = { page, block: 'list', input: JSON.stringify(input) };
    expect((await member.send('exportList', asList)).status).toBe(404);
  });

  // The ranking does show others, and its masks are tested below.
  if (name === 'ranking') return;
  test('shows somebody with no team nothing of the others', async () => {
    const { data } = await figures(outsider, service, RANGE);
    const ignored = ['total', 'year', 'threshold'];
    const numbers = [];
    JSON.stringify(data, (key, value) => {
      if (typeof value === 'number' && value !== 0 && !ignored.includes(key))
        numbers.push([key, value]);
      return value;
    });
    const herself = name === 'region' ? ['members,1', 'newMembers,1'] : [];
    expect([...new Set(numbers.map(String))]).toEqual(herself);
    const cells = (await exported(outsider, name, RANGE)).flat();
    expect(cells.filter((cell) => typeof cell === 'number' && cell !== 0)).toEqual(
      name === 'region' ? [1, 1, 1, 1] : [],
    );
  });
});

test('presets go by the day in Kuala Lumpur', async () => {
  const before = clock.now;
  clock.now = new Date('2026-03-15T16:00:00Z');
  const { presets } = await (await as('M100002')).get('initIncomeReport');
  clock.now = before;
  expect(Object.fromEntries(presets.map(({ name, from, to }) => [name, `${from} ${to}`]))).toEqual({
    today: '2026-03-16 2026-03-16',
    yesterday: '2026-03-15 2026-03-15',
    thisWeek: '2026-03-16 2026-03-22',
    lastWeek: '2026-03-09 2026-03-15',
    thisMonth: '2026-03-01 2026-03-31',
    lastMonth: '2026-02-01 2026-02-28',
    firstHalf: '2026-01-01 2026-06-30',
    secondHalf: '2026-07-01 2026-12-31',
    thisYear: '2026-01-01 2026-12-31',
    lastYear: '2025-01-01 2025-12-31',
  });
});

test('staff need the permission, which finance has and support has not', async () => {
  expect((await (await as('finance')).get('getIncomeReport', RANGE)).memberNo).toBeNull();
  const support = await as('support');
  expect((await support.send('getIncomeReport', RANGE)).error).toBe('errors.forbidden');
  expect((await support.send('getRankingReport', RANGE)).error).toBe('errors.forbidden');
  const unknown = await admin.send('getIncomeReport', { ...RANGE, memberNo: 'M9' });
  expect(unknown.fields).toHaveProperty('memberNo');
});

test('the lists beside the reports give a member only her own rows, in files too', async () => {
  const file = (caller, page, block, input = {}) =>
    caller.fetch(
      `/fileExport?${new URLSearchParams({ page, block, input: JSON.stringify(input) })}`,
    );
  const awards = (caller, input?) => file(caller, 'reports/welfareAwards', 'list', input);
  expect((await cellsOf(await awards(admin))).length).toBeGreaterThan(2);
  expect(await cellsOf(await awards(outsider))).toHaveLength(2);
  const refused = [
    await awards(outsider, { memberNo: top.account }),
    await file(top, 'reports/reportable', 'list'),
    await file(top, 'awards/day', 'earners', { day: '2026-02-28' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
});

describe('against the orders themselves', async () => {
  const members = await db.selectFrom('members').selectAll().execute();
  const orders = await db
    .selectFrom('orders')
    .innerJoin('volumes', 'orderNo', 'number')
    .selectAll('orders')
    .select(['paidAt', 'refundedOn'])
    .execute();
  const changes = orders.flatMap((order) => [
    { ...order, day: dayOf(order.paidAt), sign: 1 },
    ...(order.refundedOn ? [{ ...order, day: order.refundedOn, sign: -1 }] : []),
  ]);
  const sum = (name, fits) =>
    changes.filter(fits).reduce((total, one) => total + one.sign * Number(one[name]), 0);

  test('performance has each day’s payments less that day’s refunds, by kind', async () => {
    expect(changes.some(({ sign }) => sign < 0)).toBe(true);
    for (const caller of [admin, member]) {
      const { series } = await caller.get('getPerformanceReport', RANGE);
      for (const point of series) {
        for (const kind of ['joining', 'upgrade', 'repeat']) {
          const fits = (one) =>
            one.day === point.day &&
            one.kind === kind &&
            (caller === admin || one.memberId === caller.id);
          expect([point[kind], point[`${kind}Pv`]].map(cents)).toEqual([
            sum('goods', fits),
            sum('pv', fits),
          ]);
        }
      }
    }
  });

  test('its areas are those of the team’s screen, and as they stood on an earlier day', async () => {
    const { areas, rows, summary } = await member.get('getPerformanceReport', {
      ...RANGE,
      pageSize: 200,
    });
    const team = await member.get('getTeamSummary', {});
    expect(areas).toEqual(
      team.areas.map(({ position, people, layers, volume, carry }) => ({
        ...{ position, people, layers, carry },
        ...{ newPeople: people, newVolume: volume },
      })),
    );
    expect(all(summary, ...AREAS)).toEqual(areas.map(({ newVolume }) => newVolume));
    const earlier = rows.find(({ day }) => day < '2026-02-01')!;
    const then = await member.get('getPerformanceReport', { from: earlier.day, to: earlier.day });
    expect(then.rows).toEqual([earlier]);
    expect(then.areas.map(({ carry }) => carry)).toEqual(
      all(earlier, 'carryLeft', 'carryRight', 'carryThird'),
    );
  });

  test('analysis sums the same sales, and counts a member’s own recruits', async () => {
    const company = await admin.get('getAnalysisReport', { ...RANGE, period: 'month' });
    expect(company.rows.map(({ sales }) => cents(sales))).toEqual(
      company.rows.map(({ day }) => sum('goods', (one) => one.day.startsWith(day.slice(0, 7)))),
    );
    expect(company.summary.newMembers).toBe(members.length);
    const closes = await db.selectFrom('closes').selectAll().execute();
    expect(cents(company.summary.countedPv)).toBe(
      closes.reduce((total, { pv, refundedPv }) => total + Number(pv - refundedPv), 0),
    );
    expect((await member.get('getAnalysisReport', RANGE)).summary.newMembers).toBe(
      members.filter(({ sponsorId }) => sponsorId === member.id).length,
    );
  });

  test('regions cover the company, or a member and her recruits', async () => {
    const company = await admin.get('getRegionReport', RANGE);
    expect(company.summary.members).toBe(members.length);
    const selangor = company.rows.find(({ state }) => state === 'Selangor')!;
    expect(selangor.country).toBe('Malaysia');
    expect(cents(selangor.sales)).toBe(sum('goods', ({ state }) => state === 'selangor'));

    const circle = members.filter(({ id, sponsorId }) => [id, sponsorId].includes(member.id));
    const { summary } = await member.get('getRegionReport', RANGE);
    expect(summary.members).toBe(circle.length);
    expect(cents(summary.sales)).toBe(
      sum('goods', (one) => circle.some(({ id }) => id === one.memberId)),
    );

    const joined = (from, to) =>
      members.filter(({ joinedAt }) => dayOf(joinedAt) >= from && dayOf(joinedAt) <= to).length;
    const january = await admin.get('getRegionReport', { from: '2026-01-01', to: '2026-01-31' });
    expect(january.summary).toMatchObject({
      members: joined('2000', '2026-01-31'),
      newMembers: joined('2026-01-01', '2026-01-31'),
    });
  });

  test.each(['sales', 'growth'])('the ranking by %s has the best hundred', async (by) => {
    const { rows, closedDay } = await admin.get('getRankingReport', {
      ...RANGE,
      by,
      pageSize: 200,
    });
    const figureOf = {
      sales: (id) => sum('goods', (one) => one.memberId === id && one.day <= closedDay!) / 100,
      growth: (id) =>
        members.filter((one) => one.sponsorId === id && dayOf(one.joinedAt) <= closedDay!).length,
    }[by]!;
    const best = members
      .map(({ id }) => ({ id, figure: figureOf(id) }))
      .filter(({ figure }) => figure > 0)
      .sort((a, b) => b.figure - a.figure || a.id - b.id);
    expect(rows.map((row) => [row.rank, row.memberNo, row[by]])).toEqual(
      best
        .slice(0, 100)
        .map(({ id, figure }) => [
          best.filter((other) => other.figure > figure).length + 1,
          users.find((user) => user.id === id)!.account,
          figure,
        ]),
    );
  });
});

test('a member’s ranking has no number or name of anybody else', async () => {
  const input = { ...RANGE, pageSize: 200 };
  const seen = await member.get('getRankingReport', input);
  const text = JSON.stringify([seen, await exported(member, 'ranking', RANGE)]);
  const others = users.filter(({ id, account }) => id !== member.id && account.startsWith('M'));
  expect(
    others.filter(({ account, name }) => text.includes(account) || text.includes(name)),
  ).toEqual([]);
  expect(Object.keys(seen.rows[0]!).sort()).toEqual(
    ['isOwn', 'name', 'place', 'rank', ...RANKED].sort(),
  );

  const own = seen.rows.find(({ isOwn }) => isOwn)!;
  expect(own).toMatchObject({ rank: seen.summary.ownRank, ...seen.summary.own });
  const withNumbers = { name: 'ranking', input: RANGE, columns: ['memberNo'] };
  expect((await member.send('exportReport', withNumbers)).error).toBe('errors.unknownColumn');
});
