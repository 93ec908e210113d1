import { existsSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { migrate } from '../../src/server/db/migrate.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';
import { createMember } from '../../src/server/members/createMember.ts';
import { grantPoints } from '../../src/server/wallet/grantPoints.ts';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { runCli } from '../support/server/runCli.ts';

const { location, drop } = await createDataFolder();
afterAll(drop);
const audit = (folder = location.folder) => runCli(['audit', '--data', folder]);

async function withDatabase(work) {
  const db = await openDatabase(location);
  await work(db).finally(() => db.destroy());
}

test('passes sound books, and fails on a damaged row, naming it', async () => {
  await withDatabase((db) =>
    db.transaction().execute(async (transaction) => {
      const context = { db: transaction, now: new Date() };
      const member = { account: 'M1', name: 'Siti Aminah', level: 'gold', passwordHash: '' };
      const memberId = await createMember(context, member);
      await grantPoints(context, { memberId, kind: 'bonus', amount: 500n }, 'Test');
    }),
  );
  expect(await audit()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ok      balances'),
  });

  await withDatabase((db) => sql`update balances set amount = amount + 1`.execute(db));
  expect(await audit()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAILED  balances: member 1 bonus available'),
  });
});

test('neither passes nor creates a database that is not there', async () => {
  const missing = path.join(location.folder, 'mistyped');
  expect(await audit(missing)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no database'),
  });
  expect(existsSync(missing)).toBe(false);
});

test('a database from a newer Rattan is refused', async () => {
  await withDatabase(async (db) => {
    await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db);
    await expect(migrate(db)).rejects.toThrow('newer Rattan');
  });
  expect(await audit()).toMatchObject({ code: 1, stderr: expect.stringContaining('newer Rattan') });
});
