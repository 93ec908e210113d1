import { sql } from 'kysely';
import { describe, expect, inject, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { planOn } from '../../src/server/awards/planVersions.ts';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { findVolume } from '../../src/server/history/volumes.ts';
import { readBalances } from '../../src/server/ledger/readBalances.ts';
import { changeLevel } from '../../src/server/members/changeMember.ts';
import { findMember } from '../../src/server/members/findMember.ts';
import { buyGoods } from '../../src/server/orders/buyGoods.ts';
import { expireOrders } from '../../src/server/orders/expireOrders.ts';
import { mallSettings } from '../../src/server/orders/settings.ts';
import { company } from '../../src/server/settings/company.ts';
import { DAY, MINUTE } from '../../src/server/time/Clock.ts';
import { addDays, dayOf, startOf } from '../../src/server/time/days.ts';
import { grantPoints } from '../../src/server/wallet/grantPoints.ts';
import { EAST_ADDRESS, newAddress, newProduct } from '../support/server/goods.ts';
import { registrationUnder } from '../support/server/newcomer.ts';
import { orderForm } from '../support/server/orders.ts';
import { startTestServer, TRANSACTION_PASSWORD } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const server = await startTestServer();
const { db, platform, clock, advance, transact } = server;
const transactionPassword = TRANSACTION_PASSWORD;
const staff = await server.newStaff();
let admin = staff;

async function newBuyer(points = { bonus: 5000 }, details = {}) {
  const member = await server.newMember(points, details);
  return Object.assign(member, { addressId: await newAddress(server, member) });
}
const newGoods = async (details = {}, quantity = 1) => ({
  variantId: (await newProduct(server, details)).variantId,
  quantity,
});
const buy = async (member, goods, more) =>
  member.get('placeOrder', await orderForm(member, goods, more));
const refusalOf = async (member, goods, more) =>
  (await member.send('placeOrder', await orderForm(member, goods, more))).error;
const balancesOf = async ({ id }) => (await readBalances(db, id)).available;
const levelOf = async ({ id }) => (await findMember(db, { id })).level;
const variant = ({ variantId }) => db.updateTable('variants').where('id', '=', variantId);
const stockOf = async ({ variantId }) =>
  (await db.selectFrom('variants').select('stock').where('id', '=', variantId).execute())[0].stock;
const ship = ({ id }) => admin.get('shipOrder', { id, courier: 'Pos Laju', trackingNo: 'EP1MY' });
const askRefund = async (member, { id }, rate = 100) =>
  (await member.get('applyForRefund', { id, rate, reason: 'Too sweet' })).refund;
const approve = ({ id }) => admin.get('approveApplication', { id });
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();
const lastNotice = async (member) => (await member.get('listNotices', {})).rows[0].text;

/** Sessions do not outlast a move of days, so everybody signs in again. */
async function goTo(instant, member) {
  clock.now = instant;
  admin = await server.signedIn(staff.id, staff.account);
  return (
    member &&
    Object.assign(await server.signedIn(member.id, member.account), { addressId: member.addressId })
  );
}
const endOf = (day) => new Date(+startOf(day) + DAY - 1000);

describe('settling and paying', () => {
  test('an order is priced by the server, split over its kinds, and keeps its own copy', async () => {
    const member = await newBuyer({ order: 500, voucher: 50, advertising: 50 });
    const goods = await newGoods(
      { price: 33.35, pv: 20, voucherRate: 15, advertisingRate: 10, bundledVoucher: 100n },
      3,
    );
    const { bill } = await member.get('getSettlement', goods);
    expect(bill).toMatchObject({ total: 108.05, voucherMost: 15, advertisingMost: 10 });
    const order = await buy(member, goods, { payKind: 'order', voucher: 15, advertising: 2.5 });
    expect(order).toMatchObject({
      ...{ status: 'toShip', goods: 100.05, freight: 8, pv: 60, storeNo: null },
      payment: { kind: 'order', points: 90.55, voucher: 15, advertising: 2.5 },
      volume: { state: 'waiting', countsOn: '2026-03-24' },
      refundOffer: { rate: 100, amount: 108.05, until: '2026-03-24' },
    });
    expect(await balancesOf(member)).toMatchObject({
      order: 409.45,
      voucher: 38,
      advertising: 47.5,
    });
    expect(await stockOf(goods)).toBe(97);

    await variant(goods).set({ price: 1n, pv: 0n, names: '{"en": "Other"}' }).execute();
    await db.deleteFrom('addresses').where('memberId', '=', member.id).execute();
    expect(await member.get('getOrder', { id: order.id })).toEqual(order);
  });

  test('the cart gives up only its selected lines', async () => {
    const member = await newBuyer();
    expect(await refusalOf(member, {})).toBe('order.nothingSelected');
    const [tea, rice] = [await newGoods({}, 2), await newGoods()];
    const [line] = (await member.get('addToCart', rice)).rows;
    await member.get('selectCartLines', { ids: [line.id], isSelected: false });
    await member.get('addToCart', tea);
    expect(await buy(member, {})).toMatchObject({ lines: [tea], freight: 0, total: 200 });
    const left = db.selectFrom('cartLines').select('variantId').where('memberId', '=', member.id);
    expect(await left.execute()).toEqual([{ variantId: rice.variantId }]);
  });

  test('each rule of a purchase has its own refusal, and takes nothing', async () => {
    const member = await newBuyer({ bonus: 500, repeat: 500, voucher: 20, advertising: 5 });
    const east = await newAddress(server, member, EAST_ADDRESS);
    const theirs = (await newBuyer()).addressId;
    const plain = await newGoods({ voucherRate: 30, advertisingRate: 10 });
    const required = await newGoods({ voucherRate: 20, requiresVoucher: true });
    const excluded = { ...(await newGoods({ excludedStates: ['sarawak'] })), addressId: east };
    const cases = [
      [plain, { payKind: undefined }, 'order.payKindRequired'],
      [plain, { payKind: 'declaration' }, 'validation.enum'],
      [plain, { transactionPassword: undefined }, 'auth.transactionPasswordRequired'],
      [plain, { transactionPassword: '000000' }, 'errors.wrongTransactionPassword'],
      [plain, { quantity: 0 }, 'order.quantityPositive'],
      [plain, { variantId: undefined }, 'order.variantRequired'],
      [plain, { addressId: theirs }, 'order.unknownAddress'],
      [plain, { voucher: 30.01 }, 'order.tooManyVouchers'],
      [plain, { advertising: 10.01 }, 'order.tooMuchAdvertising'],
      [plain, { total: 1 }, 'errors.priceChanged'],
      [required, {}, 'order.voucherRequired'],
      [required, { voucher: 19.99 }, 'order.tooFewVouchers'],
      [required, { voucher: 20, payKind: 'repeat' }, 'order.repeatWithVoucher'],
      [excluded, {}, 'errors.stateExcluded'],
      [await newGoods({ country: 'SG' }), {}, 'errors.countryDiffers'],
      [await newGoods({ minimumQuantity: 2 }), {}, 'errors.belowMinimumQuantity'],
      [await newGoods({ stock: 1 }, 2), {}, 'errors.tooFewInStock'],
      [await newGoods({ isOnSale: false }), {}, 'errors.withdrawnFromSale'],
      [await newGoods({ package: 'gold' }), {}, 'order.nothingSelected'],
    ];
    for (const [goods, more, error] of cases)
      expect(await refusalOf(member, goods, more)).toBe(error);

    const shortages = [
      { payKind: 'order' },
      { payKind: 'shopping' },
      { voucher: 21 },
      { advertising: 6 },
    ];
    const messages = new Set();
    for (const more of shortages) {
      const answer = await member.send('placeOrder', await orderForm(member, plain, more));
      expect(answer.error).toBe('errors.insufficientPoints');
      messages.add(answer.fields[Object.keys(more)[0]]);
    }
    expect(messages.size).toBe(shortages.length);
    expect(await balancesOf(member)).toMatchObject({ bonus: 500, voucher: 20 });
    expect((await member.get('listOrders', {})).total).toBe(0);
  });

  test('a change before the order asks her again, and one after it does not reach her', async () => {
    const member = await newBuyer();
    const goods = await newGoods();
    for (const change of [{ price: 9000n }, { pv: 1n }]) {
      const form = await orderForm(member, goods);
      await variant(goods).set(change).execute();
      expect(await member.send('placeOrder', form)).toMatchObject({
        status: 409,
        error: 'errors.priceChanged',
      });
    }
    const { id, total } = await buy(member, goods, { payLater: true });
    await variant(goods).set({ price: 50_000n }).execute();
    const form = { id, total, payKind: 'bonus', transactionPassword };
    expect((await member.send('payOrder', { ...form, total: 1 })).error).toBe(
      'errors.priceChanged',
    );
    expect((await member.get('payOrder', form)).payment.points).toBe(98);
  });

  test('an order above the limit of one amount is refused for that', async () => {
    const goods = await newGoods({ price: 1_000_000, stock: 2000 }, 1001);
    expect(await refusalOf(await newBuyer(), goods)).toBe('errors.orderTooLarge');
  });

  test('the transaction password can be checked by itself', async () => {
    const member = await newBuyer();
    await member.get('checkTransactionPassword', { transactionPassword });
    const wrong = await member.send('checkTransactionPassword', { transactionPassword: '1' });
    expect(wrong.error).toBe('errors.wrongTransactionPassword');
  });

  test('an app-only method fails in a browser, and leaves the order for the app', async () => {
    const app = await newBuyer();
    const browser = app.with({ Cookie: 'rattan_session=any' });
    await mallSettings.change(db, { appOnly: ['bonus'] });
    const order = await buy(browser, await newGoods());
    expect(order).toMatchObject({
      status: 'unpaid',
      payFailure: expect.stringContaining('open the app'),
    });
    const form = { id: order.id, total: 108, payKind: 'bonus', transactionPassword };
    expect((await browser.send('payOrder', form)).error).toBe('errors.appOnlyPayment');
    expect(await app.get('payOrder', form)).toMatchObject({ status: 'toShip', payFailure: null });
    await mallSettings.change(db, { appOnly: [] });
  });

  test('unpaid orders are bounded, expire on time, and free their stock once', async () => {
    const member = await newBuyer();
    const goods = await newGoods({ stock: 10 }, 2);
    const later = { payLater: true };
    const [first, second] = [await buy(member, goods, later), await buy(member, goods, later)];
    await buy(member, goods, later);
    expect(await refusalOf(member, goods, later)).toBe('order.tooManyUnpaid');
    await member.get('cancelOrder', { id: first.id });
    expect((await member.send('cancelOrder', { id: first.id })).error).toBe('errors.orderMovedOn');

    advance(30 * MINUTE - 1);
    expect(await expireOrders(platform.call())).toBe(0);
    advance(1);
    const form = { id: second.id, total: second.total, payKind: 'bonus', transactionPassword };
    expect((await member.send('payOrder', form)).error).toBe('errors.orderExpired');
    expect(await stockOf(goods)).toBe(6);
    const sweeps = await Promise.all([1, 2, 3].map(() => expireOrders(platform.call())));
    expect(sweeps[0] + sweeps[1] + sweeps[2]).toBe(2);
    expect(await stockOf(goods)).toBe(10);
    expect((await member.send('payOrder', form)).error).toBe('errors.orderExpired');
  });
});

describe('at once', () => {
  test('50 buyers for the last 5 items give 5 orders', async () => {
    const goods = await newGoods({ stock: 5 });
    const buyers = [];
    for (let count = 0; count < 50; count += 1) buyers.push(await newBuyer({}));
    // Placing an order is what takes the stock. Paying at once would only add 50 password hashes.
    const form = await orderForm(buyers[0], goods, { payLater: true });
    const answers = await Promise.all(
      buyers.map((buyer) => buyer.send('placeOrder', { ...form, addressId: buyer.addressId })),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
    expect(answers.filter(({ error }) => error === 'errors.soldOut')).toHaveLength(45);
    expect(await stockOf(goods)).toBe(0);
  });

  test('two lines of one variant are summed before the stock is checked', async () => {
    const member = await newBuyer();
    const goods = await newGoods({ stock: 5 }, 3);
    const form = await orderForm(member, goods);
    const doubled = { ...form, lines: [...form.lines, ...form.lines], total: 600 };
    expect((await member.send('placeOrder', doubled)).error).toBe('errors.priceChanged');
    const purchase = { memberId: member.id, lines: [goods, goods] };
    await expect(
      transact((context) => buyGoods({ ...platform.call(), ...context }, purchase)),
    ).rejects.toThrow('errors.tooFewInStock');
    expect(await stockOf(goods)).toBe(5);
  });

  test('a repeated order, payment, refund or approval acts once', async () => {
    const member = await newBuyer();
    const goods = await newGoods();
    const thrice = (send) => statusesOf([send(), send(), send()]);
    const form = await orderForm(member, goods, { payLater: true });
    const retrying = member.with({ 'Idempotency-Key': 'one-order' });
    expect(await thrice(() => retrying.send('placeOrder', form))).toEqual([200, 200, 200]);
    const { rows } = await member.get('listOrders', {});
    expect(rows).toHaveLength(1);

    const [{ id, total }] = rows;
    const payment = { id, total, payKind: 'bonus', transactionPassword };
    expect(await thrice(() => member.send('payOrder', payment))).toEqual([200, 409, 409]);
    expect((await balancesOf(member)).bonus).toBe(4892);
    const request = { id, rate: 100, reason: 'No' };
    expect(await thrice(() => member.send('applyForRefund', request))).toEqual([200, 409, 409]);

    const { refund } = await member.get('getOrder', { id });
    const judges = [admin, await server.newStaff(), await server.newStaff()];
    const approvals = judges.map((judge) => judge.send('approveApplication', { id: refund.id }));
    expect(await statusesOf(approvals)).toEqual([200, 409, 409]);
    expect([(await balancesOf(member)).bonus, await stockOf(goods)]).toEqual([5000, 100]);
  });

  test('a payment and the sweep that meet at the deadline leave one outcome', async () => {
    const member = await newBuyer();
    const goods = await newGoods();
    const { id, total, expiresAt } = await buy(member, goods, { payLater: true });
    const [paid] = await Promise.all([
      member.send('payOrder', { id, total, payKind: 'bonus', transactionPassword }),
      expireOrders({ db, now: new Date(expiresAt) }),
    ]);
    const outcome = [(await balancesOf(member)).bonus, await stockOf(goods)];
    expect(outcome).toEqual(paid.status === 200 ? [4892, 99] : [5000, 100]);
  });
});

describe('shipping', () => {
  test('an order is shipped, tracked, received and hidden, each in its turn', async () => {
    const member = await newBuyer();
    const order = await buy(member, await newGoods());
    const { id, number } = order;
    for (const early of ['confirmReceipt', 'deleteOrder', 'cancelOrder']) {
      expect((await member.send(early, { id })).error).toBe('errors.orderMovedOn');
    }
    await ship(order);
    expect(await lastNotice(member)).toBe(
      `Order ${number} has been shipped by Pos Laju. Tracking number: EP1MY`,
    );
    await admin.get('correctShipment', { id, courier: 'GDEX', trackingNo: 'G2' });
    const { events } = await admin.get('addTrackingEvent', { id, text: 'Lost' });
    await admin.get('removeTrackingEvent', { eventId: events[0].id });
    const tomorrow = { id, text: 'Soon', at: new Date(+clock.now + DAY).toISOString() };
    expect((await admin.send('addTrackingEvent', tomorrow)).error).toBe('errors.eventInFuture');
    await admin.get('addTrackingEvent', { id, text: 'Out for delivery' });
    await member.get('confirmReceipt', { id });

    const tracking = await member.get('getTracking', { id });
    expect([tracking.courier, ...tracking.events.map(({ text }) => text)]).toEqual([
      ...['GDEX', 'Receipt confirmed', 'Out for delivery', 'Handed to the courier'],
    ]);
    await member.get('deleteOrder', { id });
    expect((await member.get('listOrders', {})).total).toBe(0);
    expect((await member.get('listOrders', { number: number.toLowerCase() })).total).toBe(1);
    expect((await admin.get('listAllOrders', { memberNo: member.account })).total).toBe(1);
  });

  test('a file is imported whole or not at all, and a second time changes nothing', async () => {
    const member = await newBuyer();
    const goods = await newGoods();
    const [a, b, refunding] = [
      await buy(member, goods),
      await buy(member, goods),
      await buy(member, goods),
    ];
    await askRefund(member, refunding);
    const send = async (...rows) => {
      const file = ['订单号,Courier,Tracking number,Event,Event time', ...rows].join('\n');
      return (await upload(admin, '/app/orderAdminService/importShipments.do', file, 'a.csv')).data;
    };
    const good = [
      `${a.number},GDEX,A1,,`,
      `${a.number},,,Picked up,2026-03-10 9:30`,
      `${b.number},GDEX,B1,,`,
    ];

    const { problems } = await send(
      ...good,
      'O1,GDEX,C1,,',
      `${refunding.number},GDEX,C1,,`,
      `${a.number},GDEX,A2,,`,
      `${b.number},GDEX,1.23457E+13,,`,
      `${b.number},,,Sorted,01/02/2026 9:30`,
    );
    expect(problems.map(({ row, column }) => [row, column])).toEqual([
      ...[
        [5, 'Order number'],
        [6, null],
        [7, 'Tracking number'],
        [8, 'Tracking number'],
        [9, 'Event time'],
      ],
    ]);
    expect((await member.get('listOrders', { status: 'toReceive' })).total).toBe(0);

    expect(await send(...good)).toMatchObject({ shipped: 2, events: 1, problemCount: 0 });
    expect(await send(...good)).toMatchObject({ shipped: 0, events: 0, problemCount: 0 });
    const { events } = await member.get('getTracking', { id: a.id });
    expect(events[1]).toMatchObject({ text: 'Picked up', at: '2026-03-10T01:30:00.000Z' });
  });
});

describe('refunds', () => {
  test('one applied for in the last second of the window is in full, whenever it is decided', async () => {
    await company.change(db, { holidays: ['2026-03-20', '2026-03-23'] });
    let member = await newBuyer({ bonus: 200, voucher: 30 });
    const goods = await newGoods({ voucherRate: 20 });
    const order = await buy(member, goods, { voucher: 20 });
    expect(order.volume.countsOn).toBe('2026-03-26');

    member = await goTo(endOf('2026-03-26'), member);
    const refund = await askRefund(member, order);
    expect(
      (await admin.send('shipOrder', { id: order.id, courier: 'A', trackingNo: '1' })).error,
    ).toBe('errors.refundPending');
    member = await goTo(startOf('2026-04-20'), member);
    expect((await admin.get('getApplication', { id: refund.id })).warning).toBeNull();
    await approve(refund);
    expect(await balancesOf(member)).toMatchObject({ bonus: 200, voucher: 30 });
    expect(await stockOf(goods)).toBe(100);
    expect(await member.get('getOrder', { id: order.id })).toMatchObject({
      ...{
        status: 'refunded',
        volume: { state: 'void' },
        refund: { amount: 108 },
        refundOffer: null,
      },
    });
  });

  test('PV waits while a refund is pending, and counts once that is dropped', async () => {
    let member = await newBuyer();
    const order = await buy(member, await newGoods());
    const countsOn = async () => (await findVolume(db, order.number)).countsOn;
    const first = await askRefund(member, order);
    expect(await countsOn()).toBeNull();
    await member.get('cancelApplication', { id: first.id });
    expect(await countsOn()).toBe(order.volume.countsOn);

    const second = await askRefund(member, order);
    const later = addDays(order.volume.countsOn, 3);
    member = await goTo(startOf(later), member);
    await admin.get('rejectApplication', { id: second.id, reason: 'Opened' });
    expect(await countsOn()).toBe(later);
    expect(await lastNotice(member)).toContain('Opened');
  });

  test('bundled points are taken back, and those that were spent are deducted', async () => {
    const member = await newBuyer();
    const order = await buy(
      member,
      await newGoods({ bundledVoucher: 3000n, bundledAdvertising: 500n }),
    );
    await buy(member, await newGoods({ voucherRate: 20 }), { voucher: 12 });
    await approve(await askRefund(member, order));
    expect(await balancesOf(member)).toMatchObject({ bonus: 4892, voucher: 0, advertising: 0 });
    expect((await member.get('getOrder', { id: order.id })).refund).toMatchObject({
      amount: 96,
      deducted: 12,
    });
  });

  test.runIf(inject('postgresUrl'))(
    'bundled points that go during the approval are deducted too',
    async () => {
      const member = await newBuyer({ bonus: 500 });
      const refund = await askRefund(
        member,
        await buy(member, await newGoods({ bundledVoucher: 3000n })),
      );
      const spending = await db.startTransaction().execute();
      const spent = { memberId: member.id, kind: 'voucher', amount: -1000n };
      await grantPoints({ db: spending, now: clock.now }, spent, 'Test');
      const approval = admin.send('approveApplication', { id: refund.id });
      const waiting = sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await expect
        .poll(async () => (await waiting.execute(db)).rows.length, { timeout: 60_000 })
        .toBe(1);
      await spending.commit().execute();
      expect((await approval).error).toBeUndefined();
      expect(await balancesOf(member)).toMatchObject({ bonus: 490, voucher: 0 });
    },
  );

  test('a shorter window needs the warning to be accepted, and spares what is paid', async () => {
    const member = await newBuyer();
    const goods = await newGoods();
    const before = await buy(member, goods);
    const usual = await admin.get('getMallSettings');
    const shorter = { ...usual, refundWindow: 0 };
    for (const form of [shorter, { ...shorter, acceptsRisk: false }]) {
      expect((await admin.send('changeMallSettings', form)).error).toBe(
        'mallSettings.shorterWindow',
      );
    }
    expect((await admin.send('changeMallSettings', { ...usual, refundWindow: -1 })).status).toBe(
      422,
    );
    await admin.get('changeMallSettings', { ...shorter, acceptsRisk: true });
    expect((await buy(member, goods)).volume.countsOn).toBe(dayOf(clock.now));
    expect(await member.get('getOrder', { id: before.id })).toEqual(before);
    await admin.get('changeMallSettings', usual);
  });
});

describe('packages', async () => {
  const free = { package: 'promotion', freightWest: 0n, freightEast: 0n, stock: 1000 };
  const { variantId } = await newProduct(server, { ...free, price: 500, pv: 400 });
  const goodsFor = (total) => [{ variantId, quantity: total / 500 }];
  const upgradeForm = ({ addressId }, level, total, more) => ({
    ...{ level, total, addressId, transactionPassword, goods: goodsFor(total), ...more },
  });
  const upgrade = (member, ...form) => member.get('applyForUpgrade', upgradeForm(member, ...form));
  const refusal = async (member, ...form) =>
    (await member.send('applyForUpgrade', upgradeForm(member, ...form))).error;
  const under = ({ id }) => ({ sponsorId: id, parentId: id, position: 'left' });
  const setEvents = async ({ id }) => {
    const events = db.selectFrom('memberEvents').select('level').where('type', '=', 'set');
    return events.where('memberId', '=', id).execute();
  };

  test('an upgrade holds points and goods, and takes effect on approval', async () => {
    let member = await newBuyer({ shopping: 1200 }, { level: 'silver' });
    expect(await refusal(member, 'gold', 1500)).toBe('package.amountDiffers');
    expect(await refusal(member, 'silver', 500)).toBe('upgrade.levelNotHigher');
    expect(await refusal(member, 'platinum', 4500)).toBe('errors.insufficientPoints');
    const shopGoods = { goods: [await newGoods({ price: 1000 })] };
    expect(await refusal(member, 'gold', 1000, shopGoods)).toBe('package.unknownGoods');

    const stock = await stockOf({ variantId });
    const rejected = await upgrade(member, 'gold', 1000);
    expect(await readBalances(db, member.id)).toMatchObject({ held: { shopping: 1000 } });
    expect(await stockOf({ variantId })).toBe(stock - 2);
    await admin.get('rejectApplication', { id: rejected.upgrade.id, reason: 'Ask again' });
    expect([(await balancesOf(member)).shopping, await stockOf({ variantId })]).toEqual([
      1200,
      stock,
    ]);

    const twoLines = { goods: [...goodsFor(500), ...goodsFor(500)] };
    const order = await upgrade(member, 'gold', 1000, twoLines);
    expect(order).toMatchObject({
      status: 'awaitingApproval',
      lines: goodsFor(1000),
      volume: null,
    });
    member = await goTo(startOf('2027-01-04'), member);
    expect(await levelOf(member)).toBe('silver');
    await approve(order.upgrade);
    expect([await levelOf(member), await setEvents(member)]).toEqual(['gold', []]);
    expect(await findVolume(db, order.number)).toMatchObject({
      ...{ kind: 'package', level: 'gold', pv: 80_000n, centerId: null, countsOn: '2027-01-18' },
    });
  });

  test('only a center upgrades another, and the refund goes back to it', async () => {
    const center = await newBuyer({ shopping: 2000 }, { isServiceCenter: true });
    const member = await newBuyer({ shopping: 2000 }, { level: 'member', under: under(center) });
    const stranger = await newBuyer({}, { level: 'member' });
    const forHer = { memberNo: member.account };
    expect(await refusal(member, 'silver', 500, { memberNo: center.account })).toBe(
      'upgrade.notCenter',
    );
    expect(await refusal(center, 'silver', 500, { memberNo: center.account })).toBe(
      'upgrade.ownNumber',
    );
    expect(await refusal(center, 'silver', 500, { memberNo: stranger.account })).toBe(
      'upgrade.unknownMember',
    );

    const both = [
      center.send('applyForUpgrade', upgradeForm(center, 'silver', 500, forHer)),
      member.send('applyForUpgrade', upgradeForm(member, 'silver', 500)),
    ];
    expect(await statusesOf(both)).toEqual([200, 409]);
    const [waiting] = (await member.get('listOrders', {})).rows;
    const { upgrade: first } = await member.get('getOrder', { id: waiting.id });
    await admin.get('rejectApplication', { id: first.id, reason: 'Again' });

    const order = await upgrade(center, 'silver', 500, forHer);
    await approve(order.upgrade);
    expect(await findVolume(db, order.number)).toMatchObject({
      memberId: member.id,
      centerId: center.id,
    });
    expect(
      (await center.send('applyForRefund', { id: order.id, rate: 100, reason: 'No' })).status,
    ).toBe(404);
    await approve(await askRefund(member, order));
    expect([(await balancesOf(center)).shopping, (await balancesOf(member)).shopping]).toEqual([
      2000, 2000,
    ]);
    expect(await lastNotice(center)).toContain('500.00 points were returned to you');
  });

  test('only the latest package is refunded, never beside an upgrade, and her level returns', async () => {
    let member = await newBuyer({ shopping: 9000 }, { level: 'member' });
    const silver = await upgrade(member, 'silver', 500);
    await approve(silver.upgrade);
    const refundOfSilver = async () =>
      (await member.send('applyForRefund', { id: silver.id, rate: 100, reason: 'No' })).error;
    const gold = await upgrade(member, 'gold', 1000);
    expect(await refundOfSilver()).toBe('errors.upgradePending');
    await mallSettings.change(db, { refundWindow: 0 });
    await approve(gold.upgrade);
    await mallSettings.change(db, { refundWindow: 10 });
    const { countsOn } = await findVolume(db, silver.number);
    expect((await findVolume(db, gold.number)).countsOn).toBe(countsOn);
    expect(await refundOfSilver()).toBe('errors.notLatestPackage');

    const refund = await askRefund(member, gold);
    expect(await refusal(member, 'platinum', 3500)).toBe('errors.packageRefundPending');
    await approve(refund);
    expect([await levelOf(member), await setEvents(member)]).toEqual(['silver', []]);

    member = await goTo(startOf(addDays(countsOn, 1)), member);
    await approve(await askRefund(member, silver, 90));
    expect([await levelOf(member), await setEvents(member)]).toEqual([
      'member',
      [{ level: 'member' }],
    ]);
    expect((await balancesOf(member)).shopping).toBe(8950);
  });

  test('a registration and its package stand or fall together', async () => {
    const center = await newBuyer({ declaration: 1500, order: 499 }, { isServiceCenter: true });
    const plain = await newBuyer({ declaration: 500 });
    const scarce = {
      variantId: (await newProduct(server, { ...free, price: 500, stock: 0 })).variantId,
      quantity: 1,
    };
    const register = (by, level, total, more) =>
      by.send('registerMember', {
        ...{
          ...registrationUnder(by),
          ...upgradeForm(by, level, total),
          payKind: 'declaration',
          ...more,
        },
      });
    const cases = [
      [center, { payKind: 'order' }, 'package.cannotPay'],
      [center, { goods: [scarce] }, 'errors.activationFailed'],
      [center, { total: 499 }, 'errors.activationFailed'],
      [center, { goods: goodsFor(1000) }, 'package.amountDiffers'],
      [center, { goods: undefined }, 'order.productRequired'],
      [center, { addressId: plain.addressId }, 'order.unknownAddress'],
      [center, { transactionPassword: '000000' }, 'errors.wrongTransactionPassword'],
      [plain, {}, 'package.onlyCenters'],
    ];
    for (const [by, more, error] of cases) {
      expect((await register(by, 'silver', 500, more)).error).toBe(error);
    }
    expect((await center.get('listRegistrations', {})).total).toBe(0);

    const { memberNo } = (await register(center, 'gold', 1500)).data;
    const joined = await findMember(db, { memberNo });
    expect([joined.level, joined.originalLevel, await setEvents(joined)]).toEqual([
      'gold',
      'gold',
      [],
    ]);
    const member = await server.signedIn(joined.id, memberNo);
    const [order] = (await member.get('listOrders', {})).rows;
    expect(await findVolume(db, order.number)).toMatchObject({
      level: 'gold',
      centerId: center.id,
    });
    expect((await balancesOf(center)).declaration).toBe(0);
    await approve(await askRefund(member, order));
    expect([await levelOf(joined), (await balancesOf(center)).declaration]).toEqual([
      'member',
      1500,
    ]);
  });

  test('an upgrade from a level that she no longer has cannot be approved', async () => {
    const member = await newBuyer({ shopping: 1000 }, { level: 'silver' });
    const { id } = (await upgrade(member, 'gold', 1000)).upgrade;
    await transact((context) => changeLevel(context, member.id, 'platinum'));
    expect((await admin.send('approveApplication', { id })).error).toBe('errors.upgradeOutdated');
    await member.get('cancelApplication', { id });
    expect([await levelOf(member), (await balancesOf(member)).shopping]).toEqual([
      'platinum',
      1000,
    ]);
  });

  test.each([
    ['platinum', 'silver'],
    ['gold', 'silver'],
    ['member', 'member'],
  ])(
    'if staff made her %s meanwhile, a refund leaves her shown and earning as %s',
    async (set, after) => {
      const member = await newBuyer({ shopping: 1000 }, { level: 'silver' });
      const gold = await upgrade(member, 'gold', 1000);
      await approve(gold.upgrade);
      await transact((context) => changeLevel(context, member.id, set));
      await approve(await askRefund(member, gold));
      expect([await levelOf(member), await setEvents(member)]).toEqual([
        after,
        [{ level: set }, { level: after }],
      ]);
    },
  );

  test('PV waits in its area until a close counts it, and what is not paired is carried', async () => {
    let sponsor = await newBuyer({}, { level: 'gold' });
    const since = dayOf(clock.now);
    async function buyUnder(position, ...form) {
      const details = { level: 'member', under: { ...under(sponsor), position } };
      const order = await upgrade(await newBuyer({ shopping: 1500 }, details), ...form);
      await approve(order.upgrade);
      return (await findVolume(db, order.number)).countsOn;
    }
    const figures = async () => {
      const { areas } = await sponsor.get('getTeamSummary', {});
      return areas.map(({ volume, carry, waiting }) => `${volume} ${carry} ${waiting}`);
    };
    async function closeThrough(day) {
      sponsor = await goTo(startOf(addDays(day, 1)), sponsor);
      await closeDueDays({ db, now: clock.now });
    }

    await buyUnder('left', 'gold', 1500);
    const countsOn = await buyUnder('right', 'silver', 500);
    await closeThrough(addDays(countsOn, -1));
    expect(await figures()).toEqual(['0 0 1200', '0 0 400', '0 0 0']);

    await closeThrough(countsOn);
    expect(await figures()).toEqual(['1200 800 0', '400 0 0', '0 0 0']);
    await buyUnder('third', 'silver', 500);
    expect(await figures()).toEqual(['1200 800 0', '400 0 0', '0 0 400']);
    expect((await sponsor.get('getTeamSummary', {})).closedDay).toBe(countsOn);
    const { rows } = await sponsor.get('getTeamGrowth', { from: since, to: countsOn });
    expect(rows.map(({ newVolume }) => newVolume)).toEqual([1200, 400, 0]);
  });

  test('a buy-back lists the awards that it reverses, and those that stay', async () => {
    const sponsor = await newBuyer({}, { level: 'gold' });
    const bought = [];
    for (const position of ['left', 'right']) {
      const details = { level: 'member', under: { ...under(sponsor), position } };
      const member = await newBuyer({ shopping: 500 }, details);
      const order = await upgrade(member, 'silver', 500);
      await approve(order.upgrade);
      bought.push([member, order]);
    }
    await goTo(startOf(addDays((await findVolume(db, bought[1][1].number)).countsOn, 1)));
    await closeDueDays({ db, now: clock.now });

    for (const [member, order] of bought) {
      const { id } = await askRefund(await goTo(clock.now, member), order, 90);
      expect((await admin.get('getApplication', { id })).facts.slice(-2)).toEqual([
        {
          label: 'Awards taken back',
          value: `${sponsor.account} Direct award 40.00 · ${sponsor.account} Spot award 2.00`,
        },
        { label: 'Layer awards that stay', value: `${sponsor.account} Layer award 40.00` },
      ]);
    }
  });

  test('neither an approval nor a refund gives a level that the plan is dropping', async () => {
    const rising = await newBuyer({ shopping: 500 }, { level: 'member' });
    const waiting = (await upgrade(rising, 'silver', 500)).upgrade;
    const falling = await newBuyer({ shopping: 1000 }, { level: 'silver' });
    const gold = await upgrade(falling, 'gold', 1000);
    await approve(gold.upgrade);
    await transact((context) => changeLevel(context, falling.id, 'gold'));

    const { plan, names, pvRatio, version } = await planOn(db, dayOf(clock.now));
    const levels = plan.levels.filter(({ id }) => id !== 'silver');
    const next = { version: version + 1, startsOn: addDays(dayOf(clock.now), 30), pvRatio };
    await db
      .insertInto('planVersions')
      .values({ ...next, plan: JSON.stringify({ ...plan, levels }), names: JSON.stringify(names) })
      .execute();

    expect((await admin.send('approveApplication', { id: waiting.id })).error).toBe(
      'errors.upgradeOutdated',
    );
    await approve(await askRefund(falling, gold));
    expect(await levelOf(falling)).toBe('member');
  });
});

// It comes last, so that no close above has six months to catch up on.
test('after the window it is a buy-back at 90% for six months, with a warning', async () => {
  let member = await newBuyer({ bonus: 500, voucher: 10 });
  const goods = await newGoods({ price: 33.33, voucherRate: 20 });
  const [order, late] = [await buy(member, goods, { voucher: 5.55 }), await buy(member, goods)];
  await ship(order);
  member = await goTo(startOf(addDays(order.volume.countsOn, 1)), member);
  const { refundOffer } = await member.get('getOrder', { id: order.id });
  expect(refundOffer).toMatchObject({ rate: 90, amount: 37.19 });
  const stale = await member.send('applyForRefund', { id: order.id, rate: 100, reason: 'No' });
  expect(stale.error).toBe('errors.refundChanged');

  member = await goTo(endOf(refundOffer.until), member);
  const refund = await askRefund(member, order, 90);
  expect((await admin.get('getApplication', { id: refund.id })).warning).toContain(
    'cannot be reversed',
  );
  member = await goTo(new Date(+clock.now + 1000), member);
  const tooLate = await member.send('applyForRefund', { id: late.id, rate: 90, reason: 'No' });
  expect(tooLate.error).toBe('errors.refundTooLate');

  await approve(refund);
  expect(await balancesOf(member)).toMatchObject({ bonus: 455.09, voucher: 9.44 });
  expect((await member.get('getOrder', { id: order.id })).volume.state).toBe('reversed');
  expect(await stockOf(goods)).toBe(98);
  await admin.get('restockOrder', { id: order.id });
  expect((await admin.send('restockOrder', { id: order.id })).status).toBe(409);
  expect(await stockOf(goods)).toBe(99);
});

test.each([
  ['orderPayments', `update payments set pay_kind = 'order' where pay_kind = 'bonus'`],
  ['orderPayments', 'update order_lines set price = price + 1'],
  ['orderRefunds', 'update repayments set points = points + 1'],
  ['orderRefunds', 'update refunds set rate = 80 where is_buy_back'],
  ['orderStock', `update orders set holds_stock = true where status = 'cancelled'`],
  ['orderVolumes', 'update volumes set pv = pv + 1'],
])('the audit’s %s fails after: %s', async (check, damage) => {
  const damaged = await db.startTransaction().execute();
  await sql`set local session_replication_role = replica`.execute(damaged);
  await sql.raw(damage).execute(damaged);
  const checks = await audit(damaged).finally(() => damaged.rollback().execute());
  expect(checks.filter(({ passed }) => !passed).map((one) => one.check)).toContain(check);
});
