import { afterAll, expect } from 'vitest';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { toHundredths } from '../../../src/contract/amount.ts';
import { audit } from '../../../src/server/audit/audit.ts';
import { startSession } from '../../../src/server/auth/sessions.ts';
import { hashPassword } from '../../../src/server/auth/secrets.ts';
import { createUser } from '../../../src/server/auth/users.ts';
import type { Context } from '../../../src/server/Context.ts';
import { createMember } from '../../../src/server/members/members.ts';
import { startServer } from '../../../src/server/start/startServer.ts';
import { grantPoints } from '../../../src/server/wallet/grantPoints.ts';
import { Api } from './Api.ts';
import { createDatabase } from './createDatabase.ts';

export const PASSWORD = 'Correct#Horse9';
export const TRANSACTION_PASSWORD = '246801';
export const BANK = {
  paymentMethod: 'bankTransfer',
  bankType: 'savings',
  bankName: 'Maybank',
  accountNumber: '514012345678',
  accountName: 'Siti Aminah',
} as const;

const passwordHash = await hashPassword(PASSWORD);
const transactionPasswordHash = await hashPassword(TRANSACTION_PASSWORD);

/**
 * Starts the real server for one test file, on a database of its own and with a clock that only the
 * test moves. When the file ends, the books must still pass the audit.
 */
export async function startTestServer({ demo = false } = {}) {
  const database = await createDatabase();
  const clock = { now: new Date('2026-03-10T04:00:00Z') };
  const logLines: string[] = [];
  const server = await startServer({
    project: packageRoot,
    database: database.location,
    host: '127.0.0.1',
    port: 0,
    demo,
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

  /** A new member with bonus points and no collection account, signed in. */
  async function newMember(bonus = 5000) {
    const account = `M${200_000 + (people += 1)}`;
    const member = { account, name: 'Siti Aminah', level: 'gold' };
    const id = await transact(async (context) => {
      const memberId = await createMember(context, {
        ...member,
        passwordHash,
        transactionPasswordHash,
      });
      const amount = toHundredths(bonus);
      if (amount > 0n) await grantPoints(context, { memberId, kind: 'bonus', amount }, 'Test');
      return memberId;
    });
    return signedIn(id, account);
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
    ...{ visitor, newStaff, newMember, newApplicant },
  };
}
