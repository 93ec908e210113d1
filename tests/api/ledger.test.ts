import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { placeHold, returnHold, spendHold } from '../../src/server/ledger/holds.ts';
import { post } from '../../src/server/ledger/post.ts';
import { readBalances } from '../../src/server/ledger/readBalances.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { db, clock, transact, newMember, newApplicant, newStaff } = await startTestServer();
const origin = { cause: 'grant' } as const;

const applicant = await newApplicant();
const approved = await applicant.get('applyForWithdrawal', applicant.form);
await (await newStaff()).get('approveApplication', { id: approved.id });
const cancelled = await applicant.get('applyForWithdrawal', applicant.form);
await applicant.get('cancelApplication', { id: cancelled.id });
await applicant.get('applyForWithdrawal', applicant.form);

/** Runs `work` in a transaction that is then undone. */
async function tryOut(work) {
  const transaction = await db.startTransaction().execute();
  try {
    return await work({ db: transaction, now: clock.now });
  } finally {
    await transaction.rollback().execute();
  }
}

test('random postings and holds agree with a simple model', async () => {
  const members = [(await newMember(0)).id, (await newMember(0)).id];
  const kinds = Object.keys((await readBalances(db, members[0])).available);
  const step = fc.record({
    action: fc.constantFrom('grant', 'grant', 'move', 'hold', 'hold', 'spend', 'return'),
    who: fc.nat(1),
    whom: fc.nat(1),
    kind: fc.nat(1),
    amount: fc.oneof(fc.bigInt(1n, 5n), fc.bigInt(1n, 100_000_000_000n)),
  });
  const twoKinds = fc.shuffledSubarray(kinds, { minLength: 2, maxLength: 2 });

  const agrees = (chosen, steps) =>
    tryOut(async (context) => {
      const model = new Map();
      const get = (...key) => model.get(key.join()) ?? 0n;
      const add = (amount, ...key) => model.set(key.join(), get(...key) + amount);
      const holds = [];

      for (const { action, who, whom, amount, ...rest } of steps) {
        const [memberId, kind] = [members[who], chosen[rest.kind]];
        const own = { memberId, account: 'available', kind };
        if (action === 'grant') {
          await post(context, origin, [
            { ...own, amount },
            { account: 'grants', kind, amount: -amount },
          ]);
          add(amount, memberId, 'available', kind);
        } else if (action === 'spend' || action === 'return') {
          const hold = holds.shift();
          if (!hold) continue;
          if (action === 'return') await returnHold(context, origin, hold.id);
          else
            await spendHold(context, origin, hold.id, [{ account: 'fees', amount: hold.amount }]);
          add(-hold.amount, hold.memberId, 'held', hold.kind);
          if (action === 'return') add(hold.amount, hold.memberId, 'available', hold.kind);
        } else {
          await sql`savepoint step`.execute(context.db);
          const to = members[whom];
          const attempt =
            action === 'hold'
              ? placeHold(context, origin, { memberId, kind, amount })
              : post(context, origin, [
                  { ...own, amount: -amount },
                  { ...own, memberId: to, amount },
                ]);
          if (amount > get(memberId, 'available', kind)) {
            await expect(attempt).rejects.toThrow('errors.insufficientPoints');
            await sql`rollback to step`.execute(context.db);
            continue;
          }
          const id = await attempt;
          add(-amount, memberId, 'available', kind);
          if (action === 'move') add(amount, to, 'available', kind);
          else holds.push({ id, memberId, kind, amount });
          if (action === 'hold') add(amount, memberId, 'held', kind);
        }
      }

      for (const id of members) {
        for (const [account, balances] of Object.entries(await readBalances(context.db, id))) {
          for (const kind of kinds)
            expect(balances[kind]).toBe(Number(get(id, account, kind)) / 100);
        }
      }
      // These holds and postings have no records, which only two checks mind.
      const failed = (await audit(context.db)).filter(({ passed }) => !passed);
      expect(failed.filter(({ check }) => !['applications', 'grants'].includes(check))).toEqual([]);
    });

  const steps = fc.array(step, { minLength: 15, maxLength: 30 });
  await fc.assert(fc.asyncProperty(twoKinds, steps, agrees), { seed: 2026, numRuns: 20 });
});

describe('the ledger refuses', () => {
  const line = { memberId: applicant.id, account: 'available', kind: 'bonus', amount: 1n };

  test.each([
    ['one side alone', [line]],
    ['sides of different kinds', [line, { account: 'grants', kind: 'order', amount: -1n }]],
  ])('%s', async (_, lines) => {
    await expect(transact((context) => post(context, origin, lines))).rejects.toThrow(
      'sum to zero',
    );
  });

  test('a posting outside a transaction', async () => {
    await expect(post({ db, now: clock.now }, origin, [line])).rejects.toThrow('transaction');
  });

  test.each([
    [
      'a negative share',
      [
        { account: 'payouts', amount: 3n },
        { ...line, amount: -2n },
      ],
    ],
    ['a share that stays held', [{ ...line, account: 'held' }]],
  ])('%s', async (_, shares) => {
    const spending = transact(async (context) =>
      spendHold(context, origin, await placeHold(context, origin, line), shares),
    );
    await expect(spending).rejects.toThrow('a part of its hold');
  });

  test('to settle a hold twice', async () => {
    const twice = transact(async (context) => {
      const id = await placeHold(context, origin, line);
      await returnHold(context, origin, id);
      await returnHold(context, origin, id);
    });
    await expect(twice).rejects.toThrow('already settled');
  });
});

test.each([
  ['update balances set amount = -1', 'balance_not_negative'],
  ['update entries set amount = amount * 2', 'is final'],
  ['delete from entries', 'is final'],
  ['truncate entries', 'is final'],
  ["update postings set cause = 'grant'", 'is final'],
  ['update holds set settled_by = null', 'is final'],
  ["update applications set status = 'cancelled' where status = 'approved'", 'is final'],
  ['update holds set amount = 1 where settled_by is null', 'is final'],
  ["update applications set hold_id = null where status = 'pending'", 'is final'],
  ["update applications set applied_at = now() where status = 'pending'", 'is final'],
  [
    `update applications set status = 'approved', decided_at = now(), decided_by = member_id
     where status = 'pending'`,
    'judged_by_another',
  ],
  [
    `insert into entries (posting_id, kind, account, amount)
     values (1, 'bonus', 'fees', -1), (1, 'bonus', 'payouts', 1)`,
    'is final',
  ],
  ["update withdrawals set account_number = '1'", 'is final'],
  ["update log set subject = ''", 'is final'],
  ['delete from log', 'is final'],
])('the database refuses: %s', async (statement, reason) => {
  await expect(sql.raw(statement).execute(db)).rejects.toThrow(reason);
});

test.each([
  ['postings', 'entries', "set amount = amount + 1 where account = 'grants'"],
  ['balances', 'balances', "set amount = amount + 1 where account = 'available'"],
  ['runningBalances', 'entries', 'set balance = balance + 1'],
  ['holds', 'holds', 'set amount = amount + 1 where settled_by is null'],
  ['applications', 'applications', "set status = 'cancelled', decided_at = now()"],
  ['holds', 'holds', 'set amount = amount + 1 where settled_by is not null'],
  ['withdrawals', 'holds', "set kind = 'order'"],
  ['withdrawals', 'withdrawals', 'set payout = payout + 1'],
  ['withdrawals', 'entries', "set account = 'payouts' where account = 'fees'"],
])('the %s check fails on damaged %s', async (name, table, damage) => {
  const checks = await tryOut(async (context) => {
    await sql
      .raw(`alter table ${table} disable trigger user; update ${table} ${damage}`)
      .execute(context.db);
    return audit(context.db);
  });
  expect(checks.find(({ check }) => check === name)).toMatchObject({
    passed: false,
    faults: expect.arrayContaining([expect.any(String)]),
  });
});

describe('the audit finds points that moved without their cause, though the books balance', () => {
  const failedAfter = (work) =>
    tryOut(async (context) => {
      await work(context);
      return (await audit(context.db)).filter(({ passed }) => !passed).map(({ check }) => check);
    });

  test.each([
    ['a grant with no number', origin, 'grants', 100n, ['grants']],
    ['a payout with no withdrawal', origin, 'payouts', -100n, ['withdrawals', 'grants']],
    [
      'a second return',
      { cause: 'withdrawalReturned', reference: cancelled.number },
      'grants',
      100n,
      ['withdrawals'],
    ],
  ])('%s', async (_, cause, account, amount, checks) => {
    const lines = [
      { memberId: applicant.id, account: 'available', kind: 'bonus', amount },
      { account, kind: 'bonus', amount: -amount },
    ];
    expect(await failedAfter((context) => post(context, cause, lines))).toEqual(checks);
  });

  test('a hold that was returned to somebody else', async () => {
    const other = await newMember();
    const failed = await failedAfter(async (context) => {
      const { holdId, number } = await context.db
        .updateTable('applications')
        .set({ status: 'cancelled', decidedAt: context.now })
        .where('status', '=', 'pending')
        .returningAll()
        .executeTakeFirstOrThrow();
      await spendHold(context, { cause: 'withdrawalReturned', reference: number }, holdId, [
        { memberId: other.id, account: 'available', amount: 100_000n },
      ]);
    });
    expect(failed).toEqual(['applications']);
  });
});
