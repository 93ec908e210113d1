import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { AWARDS } from '../../src/plan/Award.ts';
import { checkAddress } from '../../src/server/addresses/checkAddress.ts';
import { flows } from '../../src/server/approvals/flows.ts';
import { parts } from '../../src/server/demo/cast/parts.ts';
import { instantOf } from '../../src/server/demo/instantOf.ts';
import { faultOf } from '../../src/server/text/faultOf.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { db, platform, visitor, transact } = await startTestServer({ demo: true });
const rowsOf = async (text: string) =>
  (await sql.raw<Record<string, never>>(text).execute(db)).rows;
const columnOf = async (text: string) => (await rowsOf(text)).map((row) => Object.values(row)[0]);

test('220 members have joined, more of them each month, and every finished day is closed', async () => {
  const joined = await columnOf(`
    select count(*)::integer from member_events where type = 'join'
    group by (date '2026-03-10' - day) / 37 order by min(day)`);
  expect(joined.reduce((sum, count) => sum + count, 0)).toBe(220);
  expect(joined).toEqual(joined.toSorted((a, b) => a - b));
  expect(await rowsOf('select count(*)::integer, min(day), max(day) from closes')).toEqual([
    { count: 110, min: '2025-11-20', max: '2026-03-09' },
  ]);
});

test('the trees have long legs, third areas, every level, centers, a frozen member and a move', async () => {
  const [found] = await rowsOf(`
    select max(depth) >= 20 as is_deep, count(*) filter (where position = 'third') >= 5 as has_thirds,
      count(distinct level)::integer as levels,
      count(*) filter (where is_service_center)::integer as centers,
      count(*) filter (where is_frozen)::integer as frozen,
      (select count(*)::integer from member_events where type = 'move') as moves
    from members join users using (id)`);
  expect(found).toEqual({
    isDeep: true,
    hasThirds: true,
    levels: 4,
    centers: 4,
    frozen: 1,
    moves: 1,
  });
});

test('everybody’s name, ID number and address would pass the forms', async () => {
  const people = await rowsOf(
    'select name, id_type, id_number from users join profiles using (id)',
  );
  const faulty = people.filter(
    (one) => faultOf('PersonName', one.name) ?? faultOf('IdNumber', one.idNumber, one),
  );
  expect(faulty).toEqual([]);
  const addresses = await db
    .selectFrom('addresses')
    .selectAll()
    .distinctOn(['city', 'district', 'postcode'])
    .execute();
  expect(addresses.length).toBeGreaterThan(10);
  for (const address of addresses)
    expect(address).toMatchObject(checkAddress(platform.call(), address));
});

test('the first member has earned all nine awards', async () => {
  const earned = await columnOf(`
    select distinct award from award_lines join users on users.id = member_id
    where account = 'M100001' and amount > 0`);
  expect(earned.toSorted()).toEqual(AWARDS.toSorted());
});

test.each(['M100001', 'M100002'])('%s is as promised, and earns on most days', async (account) => {
  const member = await visitor.signIn(account, 'Demo#2026');
  const { balances } = await member.get('getUserBaseInfo');
  expect(Math.min(balances.bonus, balances.order)).toBeGreaterThanOrEqual(5000);
  await member.get('checkTransactionPassword', { transactionPassword: '135790' });

  const hers = `member_id = (select id from users where account = '${account}')`;
  expect(await rowsOf(`select amount from debts where ${hers}`)).toEqual([]);
  expect(
    await rowsOf(`select kind from applications where ${hers} and status = 'pending'`),
  ).toEqual([]);
  expect(
    (await rowsOf(`select day from award_payouts where ${hers} and gross > 0`)).length,
  ).toBeGreaterThan(110 / 2);
  expect(await columnOf(`select distinct status from orders where ${hers} order by 1`)).toEqual([
    'cancelled',
    'received',
    'refunded',
    'toReceive',
    'toShip',
    'unpaid',
  ]);
});

test('the first member is a center above the second, and has no collection account', async () => {
  const first = await visitor.signIn('M100001', 'Demo#2026');
  expect(await first.get('getMembership', { memberNo: 'M100002' })).toMatchObject({
    sponsorNo: 'M100001',
    parentNo: 'M100001',
  });
  expect(await columnOf('select is_service_center from members where parent_id is null')).toEqual([
    true,
  ]);
  expect(await first.get('getWithdrawalTerms')).toMatchObject({ accounts: [], hasPending: false });
});

test('a refund within its window paid nobody, and a buy-back left its sponsor owing', async () => {
  const linesFor = ({ account }: { account: string }) =>
    rowsOf(`
      select refunded_on is not null as is_refunded, count(amount) > 0 as has_lines, coalesce(sum(amount), 0)::integer as net
      from volumes join users on users.id = volumes.member_id
      left join award_lines on volume_id = volumes.id and award <> 'layer'
      where account = '${account}' group by volumes.id`);
  expect(await linesFor(parts.refunded)).toEqual([{ isRefunded: true, hasLines: false, net: 0 }]);
  expect(await linesFor(parts.boughtBack)).toEqual([{ isRefunded: true, hasLines: true, net: 0 }]);
  expect(await columnOf('select account from debts join users on users.id = member_id')).toContain(
    parts.debtor.account,
  );
});

test('staff have work waiting, volume waits for its window, and the audit passes', async () => {
  const pending = await columnOf(
    `select kind from applications where status = 'pending' group by kind having count(*) >= 3`,
  );
  expect(pending.toSorted()).toEqual(flows.map(({ kind }) => kind).toSorted());
  expect((await rowsOf(`select id from orders where status = 'toShip'`)).length).toBeGreaterThan(4);
  expect(
    (await rowsOf(`select id from volumes where counts_on > '2026-03-09'`)).length,
  ).toBeGreaterThan(50);
  expect(await (await visitor.signIn('admin', 'Demo#2026')).get('runAudit')).toMatchObject({
    passed: true,
  });
});

test.each([
  ['2026-03-10T12:00:00+08:00', 1, 15, '2026-03-09T15:00:00+08:00'],
  ['2026-03-10T12:00:00+08:00', 0, 15, '2026-03-10T07:30:00+08:00'],
  ['2027-01-01T00:00:00+08:00', 0, 24, '2027-01-01T00:00:00+08:00'],
  ['2027-01-01T00:00:00+08:00', 1, 23, '2026-12-31T23:00:00+08:00'],
])('made at %s, a step %i days ago at hour %i happens at %s', (now, daysAgo, hour, wanted) => {
  expect(instantOf(new Date(now), daysAgo, hour)).toEqual(new Date(wanted));
});

test('a transaction as long as the demo’s gives the values and errors of a short one', async () => {
  const values = { at: new Date(0), big: 2n ** 60n, list: ['a"', '二'], nothing: null };
  const echo = sql`select ${values.at}::timestamptz as at, ${values.big}::bigint as big,
    ${values.list}::text[] as list, ${values.nothing}::integer as nothing`;
  // The second round starts after the first has failed.
  for (let round = 0; round < 2; round += 1) {
    const work = transact(async ({ db: transaction }) => {
      for (let count = 0; count < 505; count += 1) {
        expect((await echo.execute(transaction)).rows).toEqual([values]);
      }
      await sql`select 1 / ${0}::integer`.execute(transaction);
    });
    await expect(work).rejects.toMatchObject({ code: '22012' });
  }
});
