import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { hashPassword, randomSecret } from '../auth/secrets.ts';
import { createUser, hasUsers } from '../auth/users.ts';
import { closeDueDays } from '../close/closeDueDays.ts';
import type { Context } from '../Context.ts';
import { appliedMigrations, migrate } from '../db/migrate.ts';
import { addWorkingDays } from '../orders/refunds/deadlines.ts';
import { mallSettings } from '../orders/settings.ts';
import { StartError } from '../StartError.ts';
import { addDays, dayOf, startOf } from '../time/days.ts';
import { seedGoods } from './seedGoods.ts';
import { seedOrders } from './seedOrders.ts';
import { seedTree, type Seed } from './seedTree.ts';

export interface Company extends Pick<Seed, 'members' | 'legDepth'> {
  /** How many days before today members join and order. All of them are closed. */
  days: number;
}

export interface Seeded {
  orders: number;
  /** The administrator's and every member's. */
  password: string;
  transactionPassword: string;
}

/**
 * Fills an empty database with a company of any size, for measuring. Members and orders are written
 * in bulk, past their areas' functions. Points move through the ledger, and the real close pays awards.
 */
export async function seedCompany(
  context: Context,
  company: Company,
  onStep: (step: string) => void,
): Promise<Seeded> {
  const { db, now } = context;
  if ((await appliedMigrations(db)).length > 0 && (await hasUsers(db))) {
    throw new StartError(
      'This database has accounts. Choose an empty one with --data or DATABASE_URL.',
    );
  }
  await migrate(db);

  const today = dayOf(now);
  const [password, transactionPassword] = [randomSecret(15), String(randomInt(100_000, 1_000_000))];
  const hashes = {
    password: await hashPassword(password),
    transactionPassword: await hashPassword(transactionPassword),
  };

  onStep(`Placing ${company.members} members`);
  await seedTree(db, { ...company, day: addDays(today, -1), hashes });
  const admin = { account: 'admin', name: 'Administrator', role: 'administrator' };
  await createUser(context, { ...admin, passwordHash: hashes.password });

  const goods = await seedGoods({ db, now: startOf(addDays(today, -company.days)) });
  const { refundWindow } = await mallSettings.read(db);
  let orders = 0;
  for (let ago = company.days; ago >= 0; ago -= 1) {
    const day = addDays(today, -ago);
    onStep(`Ordering on ${day}`);
    // Earlier orders have no refund window, so that a few closes pay many awards.
    const countsOn = ago > 0 ? day : addWorkingDays(today, refundWindow, []);
    orders += await seedOrders({ db, now: startOf(day) }, goods, countsOn);
  }

  onStep('Closing the days');
  await sql`analyze volumes, balances, postings`.execute(db);
  await closeDueDays(context);
  await sql`vacuum analyze`.execute(db);
  return { orders, password, transactionPassword };
}
