import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { mallSettings } from '../../src/server/orders/settings.ts';
import { DAY, MINUTE } from '../../src/server/time/Clock.ts';
import { newAddress, newProduct } from '../support/server/goods.ts';
import { orderForm } from '../support/server/orders.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const server = await startTestServer();
const { db, clock, advance, newMember, newStaff } = server;
const admin = await newStaff();

const NOTHING_DUE = {
  ...{ unpaidOrders: 0, parcels: 0, unreadNotices: 0, owed: 0, waitingLevel: null },
  ...{ lacksCollectionAccount: false, lacksTransactionPassword: false, applications: [] },
};

const again = ({ id, account }) => server.signedIn(id, account);
async function buy(member, product, more = {}) {
  const { variantId } = await newProduct(server, product);
  return member.get('placeOrder', await orderForm(member, { variantId, quantity: 1 }, more));
}
async function staffWith(...permissions) {
  const name = permissions.join();
  await db
    .insertInto('roles')
    .values({ name, permissions: ['common.session', ...permissions] })
    .execute();
  return newStaff(name);
}

describe('results', () => {
  test('are empty before anything has happened', async () => {
    const company = await admin.get('getCompanyResults');
    expect(company).toMatchObject({ sales: 0, salesToday: 0, newMembers: 0, payoutRatio: null });
    expect((await admin.get('getPointsOutstanding')).total).toBe(0);
    const own = await (await newMember(0)).get('getOwnResults');
    expect(own).toEqual({ closedDay: null, net: 0, lastNet: 0, days: [], areas: [] });
  });

  test('agree with the orders, the closes and the ledger, across a buy-back', async () => {
    await mallSettings.change(db, { refundWindow: 0 });
    let sponsor = await newMember(0);
    const under = (position) => ({
      under: { sponsorId: sponsor.id, parentId: sponsor.id, position },
    });
    let [left, right] = [
      await newMember(5000, under('left')),
      await newMember(5000, under('right')),
    ];
    for (const member of [left, right]) await newAddress(server, member);
    await buy(left, { price: 1000.55, pv: 800 });
    const returned = await buy(right, { price: 300, pv: 250 });

    advance(DAY);
    await closeDueDays({ db, now: clock.now });
    [left, right] = [await again(left), await again(right)];
    await buy(left, { price: 200, pv: 150 });
    const { refund } = await right.get('applyForRefund', {
      id: returned.id,
      rate: 90,
      reason: 'No',
    });
    await (await again(admin)).get('approveApplication', { id: refund.id });

    advance(DAY);
    await closeDueDays({ db, now: clock.now });
    [sponsor, left] = [await again(sponsor), await again(left)];
    await buy(left, { price: 40, pv: 30 });
    await buy(left, { price: 700 }, { payLater: true });

    const own = await sponsor.get('getOwnResults');
    const awards = await sponsor.get('listAwardDays', {});
    expect(own).toMatchObject({ closedDay: '2026-03-11', lastNet: awards.rows[0].net });
    expect(own.net).toBeGreaterThan(0);
    expect(own.net).toBe((await sponsor.get('getUserBaseInfo')).balances.bonus);
    expect(own.days).toHaveLength(30);
    expect(own.days.slice(-2).reverse()).toEqual(awards.rows.map(({ day, net }) => ({ day, net })));
    expect((await sponsor.get('getTeamSummary', {})).areas).toMatchObject(own.areas);
    expect(own.areas.map(({ volume }) => volume)).toEqual([950, 0, 0]);

    const staff = await again(admin);
    const company = await staff.get('getCompanyResults');
    const { summary } = await staff.get('listCloses', {});
    const members = await db.selectFrom('members').select('id').execute();
    expect(company).toMatchObject({ sales: 1240.55, salesToday: 40, newMembers: members.length });
    expect(company.days.slice(-3).map(({ sales }) => sales)).toEqual([1300.55, -100, 40]);
    expect(company.payoutRatio).toBeGreaterThan(0);
    expect(company.payoutRatio).toBe(Math.floor((summary.awarded * 10_000) / 950) / 100);
  });

  test('count held points as outstanding, as the company’s side of the ledger does', async () => {
    const member = await server.newApplicant();
    const { id } = await member.get('applyForWithdrawal', member.form);
    const { rows } = await sql`
      select kind, (-sum(amount) / 100.0)::float8 as points from entries
      where member_id is null group by kind`.execute(db);
    const { kinds, total } = await (await again(admin)).get('getPointsOutstanding');
    expect(kinds).toMatchObject(Object.fromEntries(rows.map(({ kind, points }) => [kind, points])));
    expect(total).toBeCloseTo(rows.reduce((sum, { points }) => sum + points, 0));
    await member.get('cancelApplication', { id });
  });
});

describe('a member’s attention', () => {
  test('is drawn to what she has not set up, and to a debt', async () => {
    expect(await (await newMember(0)).get('getAttention')).toEqual(NOTHING_DUE);
    const member = await newMember(10, { transactionPasswordHash: undefined });
    await db.insertInto('debts').values({ memberId: member.id, amount: 1250n }).execute();
    const attention = await member.get('getAttention');
    await db.deleteFrom('debts').where('memberId', '=', member.id).execute();
    expect(attention).toEqual({
      ...NOTHING_DUE,
      ...{ lacksCollectionAccount: true, lacksTransactionPassword: true, owed: 12.5 },
    });
  });

  test('follows her orders, and nobody else’s', async () => {
    const [member, staff] = [await server.newApplicant(), await again(admin)];
    await newAddress(server, member);
    const { id } = await buy(member, {});
    await buy(member, {}, { payLater: true });
    await staff.get('shipOrder', { id, courier: 'Pos Laju', trackingNo: 'EP1MY' });
    const due = { ...NOTHING_DUE, unpaidOrders: 1, parcels: 1, unreadNotices: 1 };
    expect(await member.get('getAttention')).toEqual(due);

    const { refund } = await member.get('applyForRefund', { id, rate: 100, reason: 'Too sweet' });
    expect((await member.get('getAttention')).applications).toMatchObject([
      { kind: 'refund', orderId: id },
    ]);
    await member.get('cancelApplication', { id: refund.id });
    await member.get('confirmReceipt', { id });
    await member.get('markNoticesRead', {});
    advance(30 * MINUTE);
    expect(await member.get('getAttention')).toEqual(NOTHING_DUE);
  });

  test('keeps a rejection until she applies again, or for a week', async () => {
    const [member, staff] = [await server.newApplicant(), await again(admin)];
    const shown = async () => (await (await again(member)).get('getAttention')).applications;
    const first = await member.get('applyForWithdrawal', member.form);
    await staff.get('rejectApplication', { id: first.id, reason: 'Wrong name' });
    expect(await shown()).toMatchObject([
      { id: first.id, status: 'rejected', reason: 'Wrong name' },
    ]);

    const second = await member.get('applyForWithdrawal', member.form);
    expect(await shown()).toMatchObject([{ id: second.id, status: 'pending' }]);
    await staff.get('rejectApplication', { id: second.id, reason: 'Still wrong' });
    advance(7 * DAY - MINUTE);
    expect(await shown()).toMatchObject([{ id: second.id }]);
    advance(MINUTE);
    expect(await shown()).toEqual([]);
  });
});

describe('waiting work', () => {
  test('is counted as its lists count it, and only for those who may do it', async () => {
    const [paid, waiting] = [await server.newApplicant(), await server.newApplicant()];
    const staff = await again(admin);
    const { id } = await paid.get('applyForWithdrawal', paid.form);
    await staff.get('approveApplication', { id });
    await waiting.get('applyForWithdrawal', waiting.form);
    const { total: ordersToShip } = await staff.get('listAllOrders', { status: 'toShip' });
    expect(ordersToShip).toBeGreaterThan(0);

    const work = await staff.get('getWaitingWork');
    expect(work).toEqual({
      ...{ applications: 1, ordersToShip, payoutsToBatch: 1, payoutsToSettle: 0 },
      ...{ grants: 0, feedback: 0, failedCloses: 0 },
    });
    const none = Object.fromEntries(Object.keys(work).map((name) => [name, null]));
    expect(await waiting.get('getWaitingWork')).toEqual(none);
    const shipper = await staffWith('admin.order.read', 'admin.order.ship');
    expect(await shipper.get('getWaitingWork')).toEqual({ ...none, ordersToShip });
    const refunder = await staffWith('admin.approval.decide', 'admin.refund.decide');
    expect(await refunder.get('getWaitingWork')).toEqual({ ...none, applications: 0 });
    for (const call of ['getCompanyResults', 'getPointsOutstanding', 'getAttention']) {
      expect((await refunder.send(call)).status, call).toBe(403);
    }
  });

  test('includes the days that a failed close holds up', async () => {
    await db.updateTable('closeStatus').set({ failedAt: clock.now, failure: 'No disk' }).execute();
    expect((await (await again(admin)).get('getWaitingWork')).failedCloses).toBe(7);
  });
});
