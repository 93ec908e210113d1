import { describe, expect, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { isPassword } from '../../src/server/auth/secrets.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';
import { seedCompany } from '../../src/server/seed/seedCompany.ts';
import { createDatabase } from '../support/server/createDatabase.ts';

const now = new Date('2026-03-10T04:00:00Z');

describe.each([
  { shape: 'bushy', legDepth: undefined, deepest: 9 },
  { shape: 'deep', legDepth: 100, deepest: 101 },
])('a $shape company', ({ legDepth, deepest }) => {
  test('has its members, orders and awards, passes the audit, and is made only once', async ({
    onTestFinished,
  }) => {
    const { location, drop } = await createDatabase();
    const db = await openDatabase(location);
    onTestFinished(() => db.destroy().then(drop));
    const seed = () => seedCompany({ db, now }, { members: 600, legDepth, days: 2 }, () => {});
    const { orders, password } = await seed();

    const members = await db.selectFrom('members').select('depth').execute();
    expect(members).toHaveLength(600);
    expect(Math.max(...members.map(({ depth }) => depth))).toBe(deepest);

    const stored = await db.selectFrom('orders').select('status').execute();
    expect(stored).toHaveLength(orders);
    expect(new Set(stored.map(({ status }) => status))).toEqual(new Set(['received', 'toShip']));
    const closes = await db.selectFrom('closes').selectAll().orderBy('day').execute();
    expect(closes.map(({ day, gross }) => [day, gross > 0n])).toEqual([
      ['2026-03-08', true],
      ['2026-03-09', true],
    ]);
    expect((await audit(db)).filter(({ passed }) => !passed)).toEqual([]);

    const hashes = await db.selectFrom('users').select('passwordHash').distinct().execute();
    expect(hashes).toHaveLength(1);
    expect(await isPassword(password, hashes[0]!.passwordHash)).toBe(true);

    await expect(seed()).rejects.toThrow('This database has accounts');
  });
});
