// These prove most on PostgreSQL, where transactions really overlap, and two servers take the calls.
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { apply } from '../../src/server/approvals/apply.ts';
import { inTransaction } from '../../src/server/db/inTransaction.ts';
import { post } from '../../src/server/ledger/post.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { nextNumber } from '../../src/server/wallet/nextNumber.ts';
import { Api } from '../support/server/Api.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';

const { db, url, location, clock, visitor, transact, newMember, newApplicant, newStaff } =
  await startTestServer();
const content = await platformContent();
const other =
  'url' in location
    ? await startServer({
        ...{ project: content, database: location, host: '127.0.0.1', port: 0, demo: false },
        callLimits: { connections: 10, timeout: 120_000 },
        clock: () => clock.now,
        log: { level: 'silent', stream: process.stderr },
      })
    : undefined;
afterAll(() => other?.stop());

/** The same caller, at each server in turn. */
const at = (index, { headers }) =>
  new Api(other && index % 2 ? other.url : url, content.project.contract, headers);

const atOnce = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)));

function tally(answers) {
  const counts = {};
  for (const { error = 'ok' } of answers) counts[error] = (counts[error] ?? 0) + 1;
  return counts;
}

const outcomeOf = (work) =>
  work.then(
    () => ({}),
    ({ message }) => ({ error: message }),
  );

test('50 withdrawals at once make one application', async () => {
  const member = await newApplicant();
  const answers = await atOnce(50, (index) =>
    at(index, member).send('applyForWithdrawal', member.form),
  );
  expect(tally(answers)).toEqual({ ok: 1, 'errors.alreadyPending': 49 });
  expect((await member.get('listWithdrawals', {})).total).toBe(1);
  expect((await member.get('getUserBaseInfo')).balances.bonus).toBe(4000);
});

test('a write sees what the one before it did, whatever isolation the database defaults to', async () => {
  const { rows } = await db.connection().execute(async (connection) => {
    await sql`set default_transaction_isolation = 'repeatable read'`.execute(connection);
    return inTransaction(connection, (transaction) =>
      sql`select current_setting('transaction_isolation') as level`.execute(transaction),
    ).finally(() => sql`reset default_transaction_isolation`.execute(connection));
  });
  expect(rows).toEqual([{ level: 'read committed' }]);
});

test('the database alone allows one pending application for each subject', async () => {
  const { id: memberId } = await newMember();
  const flow = { kind: 'sample', prefix: 'S' };
  const outcomes = await atOnce(10, (index) =>
    outcomeOf(transact((context) => apply(context, flow, { memberId, subject: `${index % 2}` }))),
  );
  expect(tally(outcomes)).toEqual({ ok: 2, 'errors.alreadyPending': 8 });
});

test('one key sent 10 times at once acts once, and all get its answer', async () => {
  const member = await newApplicant();
  const retrying = member.with({ 'Idempotency-Key': 'retry' });
  const answers = await atOnce(10, (index) =>
    at(index, retrying).get('applyForWithdrawal', member.form),
  );
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
});

test('two administrators approving at once post once', async () => {
  const [member, ...admins] = [await newApplicant(), await newStaff(), await newStaff()];
  for (let round = 1; round <= 5; round += 1) {
    const { id } = await member.get('applyForWithdrawal', member.form);
    const answers = await atOnce(2, (index) =>
      at(index, admins[index]).send('approveApplication', { id }),
    );
    expect(tally(answers)).toEqual({ ok: 1, 'errors.alreadyDecided': 1 });
    expect(await member.get('getUserBaseInfo')).toMatchObject({
      balances: { bonus: 5000 - round * 1000 },
      held: { bonus: 0 },
      unreadNotices: round,
    });
  }
});

test('of an approval, a rejection and a cancellation at once, one wins', async () => {
  const [member, approver, rejecter] = [await newApplicant(), await newStaff(), await newStaff()];
  const { id } = await member.get('applyForWithdrawal', member.form);
  const answers = await Promise.all([
    approver.send('approveApplication', { id }),
    at(1, rejecter).send('rejectApplication', { id, reason: 'No' }),
    member.send('cancelApplication', { id }),
  ]);
  expect(tally(answers)).toEqual({ ok: 1, 'errors.alreadyDecided': 2 });
  const { balances } = await member.get('getUserBaseInfo');
  expect(balances.bonus).toBe(answers[0].status === 200 ? 4000 : 5000);
});

test('guesses at once get no more tries than guesses in turn', async () => {
  const member = await newApplicant();
  const guesses = await atOnce(20, (index) =>
    at(index, member).send('applyForWithdrawal', {
      ...member.form,
      transactionPassword: `${index}`,
    }),
  );
  expect(tally(guesses)).toEqual({
    'errors.wrongTransactionPassword': 5,
    'errors.transactionPasswordLocked': 15,
  });

  const signIns = await atOnce(20, (index) =>
    at(index, visitor).send('createToken', { account: member.account, password: `${index}` }),
  );
  expect(tally(signIns)).toEqual({ 'errors.wrongCredentials': 10, 'errors.signInLocked': 10 });
});

test('accounts added at once stop at the limit', async () => {
  const member = await newMember();
  const answers = await atOnce(14, (index) =>
    at(index, member).send('addCollectionAccount', { ...BANK, accountNumber: `1000000${index}` }),
  );
  expect(tally(answers)).toEqual({ ok: 10, 'collectionAccount.tooMany': 4 });
});

test('postings both ways between two members never deadlock, and none overdraws', async () => {
  const [a, b] = [await newMember(100), await newMember(100)];
  const move = (from, to, amount) =>
    outcomeOf(
      transact(async (context) => {
        const number = await nextNumber(context.db, 'T');
        const postingId = await post(context, { cause: 'transfer', reference: number }, [
          { memberId: from.id, account: 'available', kind: 'bonus', amount: -amount },
          { memberId: to.id, account: 'available', kind: 'bonus', amount },
        ]);
        const terms = {
          fromId: from.id,
          toId: to.id,
          kind: 'bonus',
          points: amount,
          feeRate: '0',
          fee: 0n,
        };
        await context.db
          .insertInto('transfers')
          .values({ ...terms, number, postingId, at: context.now })
          .execute();
      }),
    );
  expect(tally(await atOnce(40, (n) => (n % 2 ? move(a, b, 100n) : move(b, a, 100n))))).toEqual({
    ok: 40,
  });
  expect(tally(await atOnce(10, () => move(a, b, 3000n)))).toEqual({
    ok: 3,
    'errors.insufficientPoints': 7,
  });
});
