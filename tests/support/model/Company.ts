import { hash } from '@node-rs/argon2';
import sharp from 'sharp';
import { setServiceCenter } from '../../../src/server/members/setServiceCenter.ts';
import type { OperationId } from '../../../src/server/operations/Handler.ts';
import { company } from '../../../src/server/settings/company.ts';
import type { Api } from '../server/Api.ts';
import { ADDRESS, EAST_ADDRESS } from '../server/goods.ts';
import { BANK, TRANSACTION_PASSWORD, type TestServer } from '../server/startTestServer.ts';
import { upload } from '../server/upload.ts';
import { add, HOUR, KINDS, MALL_SETTINGS, WALLET_RULES } from './Books.ts';
import type { Books, Member, Points } from './Books.ts';
import { productForm, PRODUCTS } from './products.ts';

const FOUNDERS = 7;
const OPENING_POINTS = {
  ...{ bonus: 3000, order: 3000, shopping: 3000, consumption: 600 },
  ...{ repeat: 600, declaration: 12_000, voucher: 150, advertising: 40 },
};

/** Checking a real hash would take most of the run. */
const cheapHash = await hash(TRANSACTION_PASSWORD, { memoryCost: 8, timeCost: 1 });
const canvas = { width: 4, height: 4, channels: 3, background: 'white' } as const;
const picture = await sharp({ create: canvas }).png().toBuffer();

/** The real side of the comparison: a server, and the people who call it. */
export class Company {
  readonly server: TestServer;
  readonly staff: string[] = [];
  readonly #ids = new Map<string, number>();
  readonly #sessions = new Map<string, { api: Promise<Api>; until: number }>();

  constructor(server: TestServer) {
    this.server = server;
  }

  /** Gives the books of a company with two administrators, a few members and a small shop. */
  async found(): Promise<Books> {
    const { db, clock, newStaff, newMember } = this.server;
    const admin = await newStaff();
    for (const { id, account } of [admin, await newStaff()]) {
      this.staff.push(account);
      this.#ids.set(account, id);
    }
    await company.change(db, { bankName: 'Maybank', bankAccountNumber: '514000000001' });
    await admin.get('saveWalletRules', WALLET_RULES);
    await admin.get('changeMallSettings', { ...MALL_SETTINGS, acceptsRisk: true });

    const books: Books = {
      ...{ now: +clock.now, members: new Map(), products: new Map() },
      ...{ orders: new Map(), applications: new Map(), grants: new Map() },
    };
    for (const [index, terms] of PRODUCTS.entries()) {
      const saved = await admin.get('saveProduct', productForm(terms, `NEW-${index}`));
      const ids = { id: saved.id!, variantId: saved.variants![0]!.id!, version: saved.version! };
      books.products.set(ids.variantId, { ...terms, ...ids });
    }

    const opening: Points = Object.fromEntries(
      KINDS.map((one) => [one, OPENING_POINTS[one] * 100]),
    );
    for (let index = 0; index < FOUNDERS; index += 1) {
      const parent = [...books.members.values()][(index - 1) >> 1];
      const position = index % 2 ? 'left' : 'right';
      const under = parent && ({ sponsorId: parent.id, parentId: parent.id, position } as const);
      const level = parent ? 'member' : 'gold';
      const { id, account } = await newMember(OPENING_POINTS, { level, under });
      if (parent) parent.placed[position] = account;
      else await setServiceCenter(db, id, true);
      const member = await this.welcome(account);
      add(member, opening);
      books.members.set(account, { ...member, level, isCenter: !parent });
    }
    return books;
  }

  /** Equips a new member for every move, and gives her as the model first knows her. */
  async welcome(no: string): Promise<Member> {
    const { id } = await this.server.db
      .updateTable('users')
      .set({ transactionPasswordHash: cheapHash })
      .where('account', '=', no)
      .returning('id')
      .executeTakeFirstOrThrow();
    this.#ids.set(no, id);
    const api = await this.signedIn(no);
    const isEast = id % 3 === 0;
    const account = { ...BANK, accountNumber: '700012345678' };
    return {
      ...{ no, id, isEast, level: 'member', isCenter: false, isFrozen: false, owed: 0 },
      addressId: (await api.get('addAddress', isEast ? EAST_ADDRESS : ADDRESS)).id,
      accountId: (await api.get('addCollectionAccount', account)).id,
      receipt: (await upload(api, '/upload', picture)).data.url,
      points: Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Member['points'],
      ...{ cart: new Map(), converted: new Map(), placed: {} },
    };
  }

  /** Somebody's session, which is renewed before the clock has ended it. */
  signedIn(account: string): Promise<Api> {
    const now = +this.server.clock.now;
    const session = this.#sessions.get(account);
    if (session && now < session.until) return session.api;
    const api = this.server.signedIn(this.#ids.get(account)!, account);
    this.#sessions.set(account, { api, until: now + HOUR });
    return api;
  }

  /** A frozen member cannot sign in, so she goes on trying the session that she had. */
  noteFrozen(account: string, isFrozen: boolean) {
    this.#sessions.get(account)!.until = isFrozen ? Infinity : 0;
  }

  takesKey(id: OperationId) {
    const { operations } = this.server.platform.project.contract;
    return operations.get(id)!.idempotencyHeader !== undefined;
  }
}
