// MODEL_SEED and MODEL_STEPS choose another run. Races may end differently for the same seed.
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { Company } from '../support/model/Company.ts';
import { gapsIn } from '../support/model/gapsIn.ts';
import { Run } from '../support/model/Run.ts';
import { runCli } from '../support/server/runCli.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const seed = Number(process.env.MODEL_SEED ?? 2026);
const length = Number(process.env.MODEL_STEPS ?? 2000);

const server = await startTestServer();
const { db } = server;
const company = new Company(server);
const run = new Run(company, await company.found(), seed);
const runAudit = () => runCli(['audit'], { env: { DATABASE_URL: server.location.url } });

test(`${length} random operations from seed ${seed} end as the model says`, { timeout: 0 }, () =>
  run.play(length),
);

test(
  'each kind of operation has both succeeded and been refused, and the rare cases have come up',
  { timeout: 0 },
  async () => {
    // Races make a run differ from the last, so one that has missed something may go on for a while.
    for (let more = 0; more < 60 && (await gapsIn(run, db)).length > 0; more += 1)
      await run.play(100);
    expect(await gapsIn(run, db)).toEqual([]);
  },
);

test('`rattan audit` passes the books that they leave', async () => {
  const { code, stdout } = await runAudit();
  expect(stdout).not.toContain('FAILED');
  for (const check of ['postings', 'balances', 'holds', 'applications', 'stock', 'orderStock']) {
    expect(stdout).toContain(`ok      ${check}\n`);
  }
  expect(code).toBe(0);
});

describe('on a damaged row', () => {
  const change = (table, set, where) =>
    `update ${table} set ${set} where id = (select min(id) from ${table} where ${where})`;

  /** A balanced posting that no record calls for. */
  const forge = (cause) => `
    with posting as (insert into postings (at, cause) values (now(), '${cause}') returning id)
    insert into entries (posting_id, kind, account, amount)
    select id, 'bonus', line.* from posting, (values ('grants', -1), ('tax', 1)) as line`;

  async function withoutTriggers(
    statements,
    work = (transaction) => transaction.commit().execute(),
  ) {
    const transaction = await db.startTransaction().execute();
    await sql
      .raw(`set local session_replication_role = replica; ${statements}`)
      .execute(transaction);
    return work(transaction);
  }

  test('`rattan audit` fails, and names each sort of damage', async () => {
    const damage = (by) =>
      withoutTriggers(`
        ${change('entries', `amount = amount + ${by}`, `account = 'grants'`)};
        update balances set amount = amount + ${by}
        where (member_id, kind, account) = ((select min(id) from members), 'bonus', 'available');
        ${change('holds', `amount = amount + ${by}`, 'true')};
        ${change('variants', `stock = stock + ${by}`, 'true')}`);
    await damage(1);
    onTestFinished(() => damage(-1));
    const { code, stdout } = await runAudit();
    for (const check of ['postings', 'balances', 'holds', 'stock']) {
      expect(stdout).toContain(`FAILED  ${check}: `);
    }
    expect(code).toBe(1);
  });

  const reopened = `status = 'pending', decided_at = null, subject = 'damaged'`;
  const approved = (kind) => `kind = '${kind}' and status = 'approved'`;

  test.each([
    [
      'applications',
      'a settled hold is pending',
      change('applications', reopened, approved('withdrawal')),
    ],
    [
      'applications',
      'a hold is not what was applied for',
      change('applications', 'amount = amount + 1', approved('upgrade')),
    ],
    ['transfers', 'a transfer has no record', forge('transfer')],
    ['conversions', 'a conversion has no record', forge('conversion')],
    ['remittances', 'a remittance has no record', forge('remittance')],
    ['grants', 'a grant has no record', forge('grant')],
    ['payouts', 'a failed payout has no record', forge('payoutFailed')],
    ['orderPayments', 'a returned upgrade has no record', forge('upgradeReturned')],
    [
      'orderPayments',
      'an upgrade has no order',
      change('applications', `kind = 'upgrade'`, approved('remittance')),
    ],
    [
      'orderPayments',
      'a sale went to another account',
      change('entries', `account = 'tax'`, `account = 'bundles' and amount < 0`),
    ],
    ['orderRefunds', 'a refund has no record', forge('refund')],
    [
      'orderStock',
      'goods came back from no order',
      `insert into stock_movements (variant_id, at, cause, change, stock, reference)
       select min(id), now(), 'returned', 1, 1, 'O1' from variants`,
    ],
    [
      'orderVolumes',
      'an order that was refunded in full has counted',
      `update volumes set counts_on = window_ends_on, refunded_on = window_ends_on + 1
       where order_no in (
         select subject from applications join refunds using (id)
         where status = 'approved' and not is_buy_back)`,
    ],
  ])('the check %s fails if %s', async (check, _, damage) => {
    const checks = await withoutTriggers(damage, (transaction) =>
      audit(transaction).finally(() => transaction.rollback().execute()),
    );
    expect(checks.filter(({ passed }) => !passed).map((one) => one.check)).toContain(check);
  });
});
