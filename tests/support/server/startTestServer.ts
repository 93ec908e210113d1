import { afterAll, expect } from 'vitest';
import { toHundredths } from '../../../src/contract/amount.ts';
import { audit } from '../../../src/server/audit/audit.ts';
import { startSession } from '../../../src/server/auth/sessions.ts';
import { hashPassword } from '../../../src/server/auth/secrets.ts';
import { createUser } from '../../../src/server/auth/users.ts';
import type { Context } from '../../../src/server/Context.ts';
import { lockTrees } from '../../../src/server/history/events.ts';
import type { PointKind } from '../../../src/server/ledger/accounts.ts';
import { createMember, type NewMember } from '../../../src/server/members/createMember.ts';
import { startServer, type ServerOptions } from '../../../src/server/start/startServer.ts';
import { outerPlace } from '../../../src/server/trees/places.ts';
import { grantPoints } from '../../../src/server/wallet/grantPoints.ts';
import { Api } from './Api.ts';
import { createDatabase } from './createDatabase.ts';
import { platformContent } from './platformContent.ts';
import { demoAtTestTime, TEST_TIME } from './Template.ts';

export const PASSWORD = 'Correct#Horse9';
export const TRANSACTION_PASSWORD = '246801';
export const BANK = {
  paymentMethod: 'bankTransfer',
  bankType: 'savings',
  bankName: 'Maybank',
  accountNumber: '514012345678',
  accountName: 'Siti Aminah',
  transactionPassword: TRANSACTION_PASSWORD,
} as const;

const passwordHash = await hashPassword(PASSWORD);
const transactionPasswordHash = await hashPassword(TRANSACTION_PASSWORD);

type Options = Partial<Pick<ServerOptions, 'demo' | 'senders' | 'trustedProxies'>>;

/**
 * Starts the real server for one test file, on a database of its own and with a clock that only the
 * test moves. When the file ends, the books must still pass the audit.
 */
export async function startTestServer({ demo = false, ...more }: Options = {}) {
  const database = await createDatabase(demo ? demoAtTestTime : undefined);
  const clock = { now: new Date(TEST_TIME) };
  const logLines: string[] = [];
  const server = await startServer({
    project: await platformContent(),
    database: database.location,
    host: '127.0.0.1',
    port: 0,
    demo,
    ...more,
    clock: () => clock.now,
    log: { level: 'debug', stream: { write: (line) => void logLines.push(line) } },
  });
  const { platform, url } = server;
  const { db } = platform;
  afterAll(async () => {
    const checks = await audit(db).finally(server.stop).finally(database.drop);
    expect(checks.filter(({ passed }) => !passed)).toEqual([]);
  });

  const visitor = new Api(url, platform.project.contract);
  let people = 0;

  const transact = <Result>(work: (context: Context) => Promise<Result>) =>
    db.transaction().execute((transaction) => work({ db: transaction, now: clock.now }));

  async function signedIn(id: number, account: string) {
    const key = await startSession({ db, now: clock.now }, id);
    return Object.assign(visitor.with({ Authorization: `Bearer ${key}` }), { id, account });
  }

  /** A new member of staff, signed in. */
  async function newStaff(role = 'administrator') {
    const account = `staff${(people += 1)}`;
    const user = { account, name: 'Daniel Wong', role, passwordHash };
    return signedIn(await transact((context) => createUser(context, user)), account);
  }

  /** Nobody but a filler is above this place, so those who get one are not in each other's teams. */
  async function placeApart(context: Context) {
    const filler = () => ({ account: `F${(people += 1)}`, name: 'Filler', level: 'member' });
    const first = context.db.selectFrom('members').select('id').where('parentId', 'is', null);
    const firstId = (await first.executeTakeFirst())?.id ?? (await createMember(context, filler()));
    const under = { sponsorId: firstId, ...(await outerPlace(context.db, firstId, 'left')) };
    const id = await createMember(context, { ...filler(), under });
    return { sponsorId: id, parentId: id, position: 'right' as const };
  }

  /**
   * A new member with no collection account, signed in. `points` are her bonus points, or her
   * points by kind. Without `under`, she is in no other test member's team.
   */
  async function newMember(
    points: number | Partial<Record<PointKind, number>> = 5000,
    details: Partial<NewMember> = {},
  ) {
    const member = { account: `M${200_000 + (people += 1)}`, name: 'Siti Aminah', level: 'gold' };
    const id = await transact(async (context) => {
      await lockTrees(context.db);
      const memberId = await createMember(context, {
        ...{ ...member, passwordHash, transactionPasswordHash, ...details },
        under: 'under' in details ? details.under : await placeApart(context),
      });
      const byKind = Object.entries(typeof points === 'number' ? { bonus: points } : points);
      for (const [kind, amount] of byKind as [PointKind, number][]) {
        const grant = { memberId, kind, amount: toHundredths(amount) };
        if (amount > 0) await grantPoints(context, grant, 'Test');
      }
      return memberId;
    });
    return signedIn(id, details.account ?? member.account);
  }

  /** A new member who is ready to withdraw, with a `form` that would be accepted. */
  async function newApplicant(bonus = 5000) {
    const member = await newMember(bonus);
    const { id: accountId } = await member.get('addCollectionAccount', BANK);
    const form = { accountId, points: 1000, transactionPassword: TRANSACTION_PASSWORD };
    return Object.assign(member, { form });
  }

  const advance = (milliseconds: number) => (clock.now = new Date(+clock.now + milliseconds));

  return {
    ...{ url, platform, db, location: database.location, clock, advance, logLines, transact },
    ...{ visitor, signedIn, newStaff, newMember, newApplicant },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
