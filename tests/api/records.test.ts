import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';

const { db, visitor, newMember, newApplicant, newStaff } = await startTestServer();

describe('a collection account', () => {
  test('is stored tidily, and its text stays text', async () => {
    const member = await newMember();
    const accountName = `陈'; drop table users; -- <b>😀`;
    const typed = {
      ...BANK,
      accountName,
      bankName: ' RHB ',
      branch: ' ',
      accountNumber: '５１４０-12 34',
    };
    const { id } = await member.get('addCollectionAccount', typed);
    expect(await member.get('getCollectionAccount', { id })).toMatchObject({
      ...{ accountName, bankName: 'RHB', branch: null, accountNumber: '51401234', enabled: true },
    });
  });

  test('needs each field, and says so beside it', async () => {
    const member = await newMember();
    const input = {
      paymentMethod: 'bankTransfer',
      bankName: ' ',
      accountNumber: '12ab',
      transactionPassword: '1',
    };
    expect((await member.send('addCollectionAccount', input)).fields).toEqual({
      bankName: 'Choose the bank or wallet.',
      bankType: 'This is required.',
      accountNumber: 'An account number has 6 to 20 digits.',
      accountName: "Enter the account holder's name.",
    });
  });

  test.each(['\u200b', 'Siti\nAminah', 'Siti\tAminah', '\u202ehanimA itiS'])(
    'takes no name that would mislead its reader: %j',
    async (name) => {
      const input = { ...BANK, bankName: name, accountName: name };
      const { error, fields } = await (await newMember()).send('addCollectionAccount', input);
      expect(error).toBe('collectionAccount.nameInvalid');
      expect(Object.keys(fields)).toEqual(['bankName', 'accountName']);
    },
  );

  test('drops the fields that an e-wallet hides, even invalid ones', async () => {
    const member = await newMember();
    const { id } = await member.get('addCollectionAccount', {
      ...BANK,
      branch: 'Ipoh',
      enabled: false,
    });
    const change = { ...BANK, id, paymentMethod: 'eWallet', bankType: 7, branch: 'Ipoh' };
    const changed = await member.get('updateCollectionAccount', change);
    expect(changed).toMatchObject({ branch: null, enabled: false });
    expect(changed).not.toHaveProperty('bankType');
  });

  test('cannot be there twice, until it is deleted', async () => {
    const member = await newApplicant();
    const twin = { ...BANK, bankName: 'MAYBANK', accountNumber: '5140 1234 5678' };
    expect(await member.send('addCollectionAccount', twin)).toMatchObject({
      status: 409,
      fields: { accountNumber: 'You have already added this account.' },
    });
    await member.get('deleteCollectionAccount', { id: member.form.accountId });
    expect((await member.send('addCollectionAccount', twin)).status).toBe(200);
  });
});

test('notices are marked as read singly or all at once', async () => {
  const [member, admin] = [await newApplicant(), await newStaff()];
  for (let count = 0; count < 3; count += 1) {
    await admin.get('approveApplication', {
      id: (await member.get('applyForWithdrawal', member.form)).id,
    });
  }
  const [{ id }] = (await member.get('listNotices', {})).rows;
  expect(await member.get('markNoticesRead', { ids: [id] })).toEqual({ marked: 1 });
  expect((await member.get('listNotices', { status: 'read' })).rows).toMatchObject([{ id }]);
  expect((await member.get('getUserBaseInfo')).unreadNotices).toBe(2);
  expect(await member.get('markNoticesRead', {})).toEqual({ marked: 2 });
  expect((await member.get('listNotices', { status: 'unread' })).total).toBe(0);
});

test('movements are filtered by kind and cause', async () => {
  const member = await newApplicant();
  await member.get('cancelApplication', {
    id: (await member.get('applyForWithdrawal', member.form)).id,
  });
  const { causes } = await member.get('getMovementFilters');
  expect(causes).toContainEqual(expect.objectContaining({ value: 'withdrawalReturned' }));
  expect(await member.get('listMovements', { cause: 'withdrawalReturned' })).toMatchObject({
    rows: [{ amount: 1000, balance: 5000 }],
  });
  expect(await member.get('listMovements', { kind: 'order' })).toEqual({
    rows: [],
    total: 0,
    summary: { received: 0, spent: 0, amount: 0 },
  });
});

test('the log keeps a failed sign-in, but nothing of a refused change', async () => {
  const [member, admin] = [await newApplicant(), await newStaff()];
  await visitor.send('signIn', { account: member.account, password: 'wrong' });
  await member.send('addCollectionAccount', BANK);
  expect((await admin.get('listLog', { action: 'signInFailed' })).rows).toMatchObject([
    { actor: null, subject: member.account },
  ]);
  expect((await admin.get('listLog', { actor: member.account })).rows).toMatchObject([
    { action: 'collectionAccountAdded', subject: 'Maybank ···5678' },
  ]);
});

test('dictionaries come in the caller’s language', async () => {
  const member = (await newMember()).with({ 'Accept-Language': 'zh-TW' });
  const dictionary = await member.get('getDictionary', { name: 'approvalStatus' });
  expect(dictionary.options[1]).toEqual({ value: 'approved', label: '已核准', tone: 'success' });
  expect((await member.get('getDictionaryTree')).dictionaries).toContainEqual(dictionary);
  expect((await member.send('getDictionary', { name: 'constructor' })).status).toBe(404);
});

test('no two indexes of a table are over the same columns', async () => {
  const { rows } = await sql`
    select array_agg(indexrelid::regclass::text) as twins
    from pg_index join pg_class on pg_class.oid = indrelid
    where relnamespace = 'public'::regnamespace
    group by indrelid, indkey::text, pg_get_expr(indexprs, indrelid)
    having count(*) > 1`.execute(db);
  expect(rows).toEqual([]);
});
