import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { freightFor } from '../../src/server/catalogue/freight.ts';
import { obstacleToBuying } from '../../src/server/catalogue/obstacleToBuying.ts';
import { readOffers, readPackageOffers } from '../../src/server/catalogue/offers.ts';
import { returnStock, takeStock } from '../../src/server/catalogue/stock.ts';
import { filmGoods, photographGoods } from '../../src/server/demo/shop/photographGoods.ts';
import { storeFile } from '../../src/server/files/storeFile.ts';
import { citiesOf, districtsOf } from '../../src/server/places/places.ts';
import { STATES } from '../../src/server/places/states.ts';
import { ADDRESS, EAST_ADDRESS, named, newAddress, newProduct } from '../support/server/goods.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const server = await startTestServer();
const { db, transact, newMember, visitor } = server;
const [admin, buyer] = [await server.newStaff(), await newMember()];

const take = (...lines) => transact((context) => takeStock(context, lines, 'O1'));
// No order stands behind what was taken, so the audit would miss it.
afterAll(async () => {
  const { rows } = await sql`
    select variant_id, -sum(change)::integer as quantity from stock_movements
    where reference = 'O1' group by 1 having sum(change) < 0`.execute(db);
  await transact((context) => returnStock(context, rows, 'O1'));
});
const offerOf = async ({ variantId }) => (await readOffers(db, [variantId])).get(variantId);
const stockOf = async (product) => (await offerOf(product)).stock;
const store = (content, folder = 'products') =>
  transact((context) => storeFile(context, { ownerId: admin.id, folder, name: 'x' }, content));
const look = { shape: 'jar', color: '#aa5500' };
const [[photograph], film] = [await photographGoods(look), await filmGoods(look)];

let drafted = 0;
const draft = (more = {}) => ({
  seriesNo: `N-${(drafted += 1)}`,
  names: named('Kaya'),
  variants: [{ names: named('Jar'), price: 19.99, openingStock: 10 }],
  ...more,
});
async function load(id) {
  const product = await admin.get('getProduct', { id });
  delete product.pvRatio;
  return product;
}

describe('the shop', () => {
  const found = async (input) => (await buyer.get('listGoods', input)).rows.map(({ id }) => id);

  test('finds words in any language, and has no wildcards', async () => {
    const names = {
      en: 'Zebra 100% Cocoa',
      'zh-cn': '斑马可可粉',
      'zh-tw': '斑馬可可粉',
      ja: 'シマウマココア',
    };
    const { id } = await admin.get('saveProduct', draft({ names, seriesNo: 'zb_1' }));
    const other = await newProduct(server, { name: 'Zebra 1000 Cocoa', seriesNo: 'ZBX1' });
    for (const search of ['马可', '斑馬', 'ｼﾏｳﾏ', '100%', 'zb_', ' ＣＯＣＯＡ　可可 ']) {
      expect(await found({ search }), search).toEqual([id]);
    }
    expect(await found({ search: 'zebra' })).toEqual([other.productId, id]);
    for (const search of ['z_bra', 'zebra%', 'zh-cn', '\\'])
      expect(await found({ search }), search).toEqual([]);
    const inJapanese = buyer.with({ 'Accept-Language': 'ja' });
    expect((await inJapanese.get('getGoods', { id })).name).toBe('シマウマココア');
  });

  test('shows only what is on sale, with the sold out last', async () => {
    const { id: categoryId } = await admin.get('saveCategory', { names: named('Tea') });
    const { id: bareId } = await admin.get('saveCategory', { names: named('Bare') });
    const make = async (more) => (await newProduct(server, { categoryId, ...more })).productId;
    const plain = await make({ price: 30 });
    const special = await make({ price: 10, isSpecial: true, videoId: (await store(film)).id });
    const soldOut = await make({ price: 20, stock: 0 });
    const withdrawn = await make({ isOnSale: false, categoryId: bareId });
    const parcel = await make({ package: 'gold' });

    expect(await found({ categoryId })).toEqual([special, plain, soldOut]);
    expect(await found({ categoryId, prop: 'price', order: 'ascending' })).toEqual([
      special,
      soldOut,
      plain,
    ]);
    expect(await found({ categoryId, isSpecial: true })).toEqual([special]);
    expect(await found({ categoryId, hasVideo: true })).toEqual([special]);
    expect(await buyer.get('getShopHome')).toEqual({
      categories: [{ id: categoryId, name: 'Tea' }],
      hasSpecials: true,
      hasVideos: true,
    });
    expect(await buyer.get('getGoods', { id: withdrawn })).toMatchObject({
      isOnSale: false,
      variants: [],
    });
    expect((await buyer.send('getGoods', { id: parcel })).status).toBe(404);
    expect((await readPackageOffers(db)).map(({ productId }) => productId)).toEqual([parcel]);
  });

  test('advertises the cheapest variant that can be bought', async () => {
    const variants = [
      { names: named('Gone'), price: 5 },
      { names: named('Withdrawn'), price: 6, openingStock: 9, isOffered: false },
      { names: named('Large'), price: 20, openingStock: 2 },
      { names: named('Small'), price: 10, openingStock: 3 },
    ];
    await admin.get('saveProduct', draft({ names: named('Cheapest'), variants }));
    expect((await buyer.get('listGoods', { search: 'Cheapest' })).rows).toMatchObject([
      { price: 10, pv: 8, stock: 5 },
    ]);
  });

  test.each([
    ['bytes=0-1', 0, 2],
    ['bytes=100-', 100, film.bytes.length],
    ['bytes=-10', film.bytes.length - 10, film.bytes.length],
    ['bytes=5-99999999', 5, film.bytes.length],
  ])('serves the part %s of a video', async (range, start, end) => {
    const response = await visitor.fetch((await store(film)).url, { headers: { range } });
    expect(response.status).toBe(206);
    expect(response.headers.get('content-range')).toBe(
      `bytes ${start}-${end - 1}/${film.bytes.length}`,
    );
    expect(Buffer.from(await response.arrayBuffer()).equals(film.bytes.subarray(start, end))).toBe(
      true,
    );
  });

  test.each(['bytes=9-2', 'bytes=99999999-', 'bytes=0-1,5-6', 'pages=1'])(
    'answers %s with the whole file',
    async (range) => {
      const response = await visitor.fetch((await store(film)).url, { headers: { range } });
      expect([response.status, (await response.arrayBuffer()).byteLength]).toEqual([
        200,
        film.bytes.length,
      ]);
    },
  );
});

describe('the cart', () => {
  test('keeps one line for a variant, and sums what is selected', async () => {
    const member = await newMember();
    const tea = await newProduct(server, { price: 0.1, pv: 0.08 });
    const rice = await newProduct(server, { price: 19.9, pv: 15 });
    await Promise.all(
      [1, 2].map((quantity) => member.get('addToCart', { variantId: tea.variantId, quantity })),
    );
    const { rows, summary } = await member.get('addToCart', {
      variantId: rice.variantId,
      quantity: 2,
    });
    expect(rows.map(({ quantity }) => quantity)).toEqual([2, 3]);
    expect(summary).toEqual({ units: 5, goodsAmount: 40.1, goodsPv: 30.24 });

    const [riceId, teaId] = rows.map(({ id }) => id);
    await member.get('selectCartLines', { ids: [riceId], isSelected: false });
    await member.get('updateCartLine', { id: teaId, quantity: 7 });
    expect((await member.get('getCart')).summary.goodsAmount).toBe(0.7);
    expect((await member.get('deleteCartLines', { ids: [teaId] })).rows).toMatchObject([
      { id: riceId, isSelected: false },
    ]);
    expect((await member.send('deleteCartLines', { ids: [] })).message).toBe(
      'Select the goods to delete.',
    );
    expect(await stockOf(rice)).toBe(100);
  });

  test.each([
    [{}, { variantId: undefined }, 'variantId', 'Pick a specification first.'],
    [{}, { quantity: 0 }, 'quantity', 'The quantity must be above 0.'],
    [{ minimumQuantity: 3 }, {}, 'quantity', 'Buy at least 3 of White coffee (Box).'],
    [{ stock: 1 }, {}, 'quantity', 'Not enough of White coffee (Box) is in stock: 1 left.'],
    [{ stock: 0 }, {}, 'variantId', 'White coffee (Box) is sold out.'],
    [{ isOnSale: false }, {}, 'variantId', 'White coffee (Box) is no longer on sale.'],
    [{ country: 'SG' }, {}, 'variantId', expect.stringContaining('the same country')],
  ])('refuses %o with %o', async (goods, input, field, message) => {
    const { variantId } = await newProduct(server, goods);
    const { fields } = await buyer.send('addToCart', { variantId, quantity: 2, ...input });
    expect(fields).toEqual({ [field]: message });
  });

  test('takes no package, and no more than the stock in two goes', async () => {
    const { variantId: packageId } = await newProduct(server, { package: 'gold', isOnSale: true });
    expect((await buyer.send('addToCart', { variantId: packageId, quantity: 1 })).status).toBe(404);
    const { variantId } = await newProduct(server, { stock: 5 });
    await buyer.get('addToCart', { variantId, quantity: 3 });
    expect((await buyer.send('addToCart', { variantId, quantity: 3 })).error).toBe(
      'errors.cartLineFull',
    );
  });

  test('marks lines as stock runs down or goods are withdrawn, and leaves them out of the sum', async () => {
    const member = await newMember();
    const goods = await newProduct(server, { stock: 6 });
    const { variantId, productId } = goods;
    const [{ id }] = (await member.get('addToCart', { variantId, quantity: 5 })).rows;
    await take({ variantId, quantity: 4 });
    expect((await member.send('updateCartLine', { id, quantity: 6 })).error).toBe(
      'errors.tooFewInStock',
    );
    expect((await member.get('updateCartLine', { id, quantity: 4 })).rows).toMatchObject([
      { fault: 'tooFew' },
    ]);

    await take({ variantId, quantity: 2 });
    expect(await member.get('getCart')).toMatchObject({
      rows: [{ fault: 'soldOut', isSelected: false }],
      summary: { goodsAmount: 0 },
    });
    await admin.get('setProductOnSale', { id: productId, isOnSale: false });
    expect((await member.get('getCart')).rows).toMatchObject([{ fault: 'withdrawn' }]);
  });

  test('holds 50 lines', async () => {
    const member = await newMember();
    const variants = Array.from({ length: 50 }, () => ({ names: named('Size'), price: 1 }));
    const saved = await admin.get('saveProduct', draft({ variants }));
    const lines = saved.variants.map(({ id }) => ({
      memberId: member.id,
      variantId: id,
      quantity: 1,
      isSelected: true,
    }));
    await db.insertInto('cartLines').values(lines).execute();
    const { variantId } = await newProduct(server);
    expect((await member.send('addToCart', { variantId, quantity: 1 })).error).toBe(
      'errors.cartFull',
    );
  });
});

describe('addresses', () => {
  test('every state has its cities and districts, however the sources spell it', () => {
    expect(
      STATES.filter((state) => citiesOf(state).length * districtsOf(state).length === 0),
    ).toEqual([]);
    expect(STATES.flatMap(districtsOf)).toHaveLength(160);
    expect(districtsOf('kualaLumpur')).toEqual(['Kuala Lumpur']);
  });

  test('are stored in one spelling, with a postcode’s leading zero', async () => {
    const typed = {
      state: 'perlis',
      city: 'Kangar',
      district: 'Perlis',
      postcode: '０１ ０００',
      phone: '012-345 6789',
      street: ' 3,\nJalan Raja ',
    };
    const inChinese = buyer.with({ 'Accept-Language': 'zh-cn' });
    expect(await inChinese.get('addAddress', { ...ADDRESS, ...typed })).toMatchObject({
      postcode: '01000',
      phone: '012-345 6789',
      line: '3, Jalan Raja, 01000 Kangar, Perlis',
    });
  });

  test.each([
    [{ consignee: undefined }, "Enter the consignee's name."],
    [{ phone: undefined }, "Enter the consignee's mobile number."],
    [{ state: undefined }, 'Choose a state.'],
    [{ city: undefined }, 'Choose a city.'],
    [{ district: undefined }, 'Choose a district.'],
    [{ street: '  ' }, 'Enter the street address.'],
    [{ country: 'SG' }, 'Only Malaysia can be selected.'],
    [{ city: 'Kuching' }, 'Choose one of the cities of Selangor.'],
    [{ district: 'Kinta' }, 'Choose one of the districts of Selangor.'],
    [{ postcode: '93350' }, '93350 is in Sarawak, not in Selangor.'],
    [{ postcode: '00000' }, '00000 is not a Malaysian postcode.'],
  ])('refuses %o', async (change, message) => {
    const { fields } = await buyer.send('addAddress', { ...ADDRESS, ...change });
    expect(fields).toEqual({ [Object.keys(change)[0]]: message });
  });

  test('always have one default', async () => {
    const member = await newMember();
    const defaults = async () =>
      (await member.get('listAddresses', {})).rows
        .filter((one) => one.isDefault)
        .map(({ id }) => id);
    const first = await member.get('addAddress', { ...ADDRESS, isDefault: false });
    const second = await member.get('addAddress', EAST_ADDRESS);
    await member.get('updateAddress', { ...ADDRESS, id: first.id, isDefault: false });
    expect(await defaults()).toEqual([first.id]);
    const third = await member.get('addAddress', { ...ADDRESS, isDefault: true });
    expect(await defaults()).toEqual([third.id]);
    await Promise.all(
      [first, second, third].map(({ id }) => member.get('setDefaultAddress', { id })),
    );
    expect(await defaults()).toHaveLength(1);
    await member.get('setDefaultAddress', { id: first.id });
    await member.get('deleteAddress', { id: first.id });
    expect(await defaults()).toEqual([third.id]);
    await expect(newAddress(server, member, { isDefault: true })).rejects.toThrow(
      'one_default_address',
    );
  });

  test('number 20 at most', async () => {
    const member = await newMember();
    for (let count = 0; count < 20; count += 1) await newAddress(server, member);
    expect((await member.send('addAddress', ADDRESS)).error).toBe('address.tooMany');
  });
});

describe('delivery', () => {
  test('freight is standard once, or a product’s own for each unit', async () => {
    const light = await offerOf(await newProduct(server, { price: 50 }));
    const heavy = await offerOf(
      await newProduct(server, { price: 500, freightWest: 400n, freightEast: 1050n }),
    );
    const freight = (state, lights, heavies = 0) =>
      freightFor(
        db,
        [
          { offer: light, quantity: lights },
          { offer: heavy, quantity: heavies },
        ],
        state,
      );
    expect([await freight('johor', 2), await freight('johor', 3)]).toEqual([800n, 0n]);
    expect([await freight('labuan', 3), await freight('sabah', 6)]).toEqual([1500n, 0n]);
    expect([await freight('johor', 0, 2), await freight('sarawak', 1, 2)]).toEqual([800n, 3600n]);

    expect((await admin.send('saveFreight', { west: -1, east: 1.005 })).fields).toEqual({
      west: expect.any(String),
      east: expect.any(String),
    });
    await admin.get('saveFreight', { west: 6.5, east: 12 });
    expect(await freight('johor', 100)).toBe(650n);
  });

  test('an excluded state stops a purchase', async () => {
    const offer = await offerOf(await newProduct(server, { excludedStates: ['sarawak'] }));
    const obstacle = (address) =>
      obstacleToBuying(server.platform.call(), { offer, quantity: 1, country: 'MY', address })
        ?.message;
    expect([obstacle(ADDRESS), obstacle(EAST_ADDRESS)]).toEqual([
      undefined,
      'errors.stateExcluded',
    ]);
  });
});

describe('stock', () => {
  test('is checked on the sum of a variant’s lines, and a refusal takes nothing', async () => {
    const [plenty, scarce] = [await newProduct(server), await newProduct(server, { stock: 5 })];
    const lines = [plenty, scarce, scarce].map(({ variantId }) => ({ variantId, quantity: 3 }));
    await expect(take(...lines)).rejects.toThrow('errors.tooFewInStock');
    expect([await stockOf(plenty), await stockOf(scarce)]).toEqual([100, 5]);
  });

  test('goes to 5 of 50 buyers at once, in whatever order they list their goods', async () => {
    const goods = [await newProduct(server, { stock: 5 }), await newProduct(server)];
    const lines = goods.map(({ variantId }) => ({ variantId, quantity: 1 }));
    const outcomes = await Promise.allSettled(
      Array.from({ length: 50 }, (_, index) => take(...(index % 2 ? lines : lines.toReversed()))),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(45).fill('errors.soldOut'),
    );
    expect(await Promise.all(goods.map(stockOf))).toEqual([0, 95]);
  });

  test('keeps what buyers took while an administrator had the product open', async () => {
    const goods = await newProduct(server, { stock: 10 });
    const { variantId: id } = goods;
    const opened = await load(goods.productId);
    await take({ variantId: id, quantity: 4 });
    await admin.get('saveProduct', opened);
    const once = admin.with({ 'Idempotency-Key': 'delivery' });
    for (let sent = 0; sent < 2; sent += 1)
      await once.get('adjustStock', { id, change: 20, reason: 'Delivery' });
    await transact((context) => returnStock(context, [{ variantId: id, quantity: 1 }], 'O1'));

    expect(await admin.get('getStock', { id })).toMatchObject({ stock: 27, sales: 3 });
    expect((await admin.get('listStockMovements', { variantId: id })).rows).toMatchObject([
      { cause: 'returned', change: 1, stock: 27 },
      { cause: 'adjusted', change: 20, reference: 'Delivery', actor: admin.account },
      { cause: 'ordered', change: -4, reference: 'O1' },
      { cause: 'opening', change: 10 },
    ]);
    expect((await admin.send('adjustStock', { id, change: -28, reason: 'Count' })).fields).toEqual({
      change: 'Stock cannot go below zero. It is 27 now.',
    });
  });

  test('is guarded by the database, and by the audit', async () => {
    const { variantId } = await newProduct(server, { seriesNo: 'DAMAGED' });
    const setStock = (stock) =>
      db.updateTable('variants').set({ stock }).where('id', '=', variantId).execute();
    await expect(setStock(-1)).rejects.toThrow('stock_not_negative');
    await expect(sql`update stock_movements set change = 1`.execute(db)).rejects.toThrow('final');
    await expect(
      db.deleteFrom('stockMovements').where('variantId', '=', variantId).execute(),
    ).rejects.toThrow('final');
    await setStock(99);
    expect((await audit(db)).find(({ check }) => check === 'stock').faults).toEqual([
      `DAMAGED #${variantId}`,
    ]);
    await setStock(100);
  });
});

describe('administration', () => {
  test('saves a whole product, and gives it back as it takes it', async () => {
    const pictures = [(await store(photograph)).url, (await store(photograph)).url].reverse();
    const whole = {
      ...{
        pictures,
        video: (await store(film)).url,
        descriptions: { en: 'Sweet' },
        supplierNo: buyer.account,
      },
      ...{
        purchasePhone: '03-2345 6789',
        minimumQuantity: 2,
        excludedStates: ['sabah'],
        freightWest: 0,
        freightEast: 9.5,
      },
      ...{
        voucherRate: 20,
        requiresVoucher: true,
        advertisingRate: 80,
        bundledVoucher: 1.5,
        bundledAdvertising: 2,
      },
    };
    const { id } = await admin.get('saveProduct', draft(whole));
    const loaded = await load(id);
    expect(loaded).toMatchObject({ ...whole, variants: [{ price: 19.99, pv: 15.99 }] });
    expect(await admin.get('saveProduct', loaded)).toMatchObject({ ...loaded, version: 2 });
    expect((await admin.send('saveProduct', loaded)).error).toBe('errors.productChanged');
    const logged = db.selectFrom('log').select('action').where('subject', '=', loaded.seriesNo);
    expect(await logged.execute()).toEqual([
      { action: 'productSaved' },
      { action: 'productSaved' },
    ]);
  });

  test('refuses each fault beside its field', async () => {
    const { seriesNo } = await admin.get('saveProduct', draft());
    const [picture, secret, video] = [
      await store(photograph),
      await store(photograph, 'private'),
      await store(film),
    ];
    const faults = [
      [{ seriesNo: ` ${seriesNo.toLowerCase()}` }, 'seriesNo', 'errors.seriesNoTaken'],
      [{ categoryId: 999_999 }, 'categoryId', 'errors.unknownCategory'],
      [{ supplierNo: 'M0' }, 'supplierNo', 'errors.unknownMember'],
      [{ pictures: [secret.url.replace('private', 'public')] }, 'pictures', 'errors.notInLibrary'],
      [{ pictures: [video.url] }, 'pictures', 'errors.notAnImage'],
      [{ video: picture.url }, 'video', 'errors.notAVideo'],
      [{ requiresVoucher: true }, 'requiresVoucher', 'product.voucherRateNeeded'],
      [{ voucherRate: 60, advertisingRate: 41 }, 'advertisingRate', 'product.sharesTooLarge'],
      [{ freightWest: 5 }, 'freightEast', 'validation.required'],
      [{ variants: [] }, 'variants', 'product.variantNeeded'],
    ];
    for (const [change, field, error] of faults) {
      const answer = await admin.send('saveProduct', draft(change));
      expect([answer.error, Object.keys(answer.fields)]).toEqual([error, [field]]);
    }
    const { variantId: id } = await newProduct(server);
    const anothers = draft({ variants: [{ id, names: named('Taken'), price: 1 }] });
    expect((await admin.send('saveProduct', anothers)).error).toBe('errors.productChanged');
  });

  test('withdraws what has been ordered, and erases the rest', async () => {
    const variants = ['Kept', 'Ordered', 'Unsold'].map((name) => ({
      names: named(name),
      price: 5,
      openingStock: 3,
    }));
    const product = await load((await admin.get('saveProduct', draft({ variants }))).id);
    const [kept, ordered] = product.variants;
    const line = { variantId: ordered.id, quantity: 1 };
    await take(line);
    await transact((context) => returnStock(context, [line], 'O1'));
    const saved = await admin.get('saveProduct', { ...product, variants: [kept] });
    expect(saved.variants).toEqual([kept, { ...ordered, isOffered: false }]);
    expect((await admin.send('deleteProduct', { id: product.id })).error).toBe(
      'errors.productOrdered',
    );
    await expect(db.deleteFrom('products').where('id', '=', product.id).execute()).rejects.toThrow(
      'final',
    );
  });

  test('keeps a picture and a category for as long as a product has them', async () => {
    const picture = await store(photograph);
    const category = await admin.get('saveCategory', { names: named('Jam') });
    const { id, variants } = await admin.get(
      'saveProduct',
      draft({ pictures: [picture.url], categoryId: category.id }),
    );
    const member = await newMember();
    await member.get('addToCart', { variantId: variants[0].id, quantity: 1 });
    expect((await admin.send('deleteFiles', { ids: [picture.id] })).error).toBe('errors.fileInUse');
    expect((await admin.send('deleteCategory', category)).error).toBe('errors.categoryInUse');

    await admin.get('deleteProduct', { id });
    await admin.get('deleteFiles', { ids: [picture.id] });
    await admin.get('deleteCategory', category);
    expect((await member.get('getCart')).rows).toEqual([]);
  });
});
