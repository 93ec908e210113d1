import { expect, test } from 'vitest';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const { db, platform, visitor, newApplicant, newStaff } = await startTestServer({ demo: true });
const operations = [...platform.project.contract.operations.values()];
const guarded = operations.filter(({ isPublic }) => !isPublic);
const isForStaff = ({ permission }) => permission.startsWith('admin.');

const [member, owner, admin] = [await newApplicant(), await newApplicant(), await newStaff()];
await db.insertInto('roles').values({ name: 'none' }).execute();
const powerless = await newStaff('none');

/** The body is malformed, to show that it is not read before the permission is checked. */
const knock = (caller, { method, path }) => caller.raw(path, method === 'GET' ? undefined : '{');

test('only signing in and the media library’s files are public', () => {
  const open = operations.filter(({ isPublic }) => isPublic);
  expect(open.map(({ id }) => id)).toEqual(['createToken', 'signIn', 'getPublicFile']);
});

test.each(guarded)('$id needs a session and its permission', async (operation) => {
  expect(await knock(visitor, operation)).toMatchObject({ status: 401, code: -100 });
  expect(await knock(powerless, operation)).toMatchObject({ status: 403, code: 0 });
});

test.each(guarded.filter(isForStaff))('$id is refused to a member', async (operation) => {
  expect(await knock(member, operation)).toMatchObject({ status: 403, error: 'errors.forbidden' });
});

test('a call made by the server itself is checked alike', async () => {
  const call = await platform.as(platform.call(), member.id);
  await expect(platform.operations.invoke(call, 'listLog', {})).rejects.toThrow('errors.forbidden');
  await expect(
    platform.operations.invoke(call, 'listMovements', { pageSize: 201 }),
  ).rejects.toThrow('validation.maximum');
});

test('a role is a set of permissions, and a change to it applies at once', async () => {
  await db
    .insertInto('roles')
    .values({ name: 'support', permissions: ['admin.withdrawal.read'] })
    .execute();
  const support = await newStaff('support');
  expect((await support.send('listAllWithdrawals')).status).toBe(200);
  expect((await support.send('approveWithdrawal', { id: 1 })).status).toBe(403);
  await db.updateTable('roles').set({ permissions: [] }).where('name', '=', 'support').execute();
  expect((await support.send('listAllWithdrawals')).status).toBe(403);
});

test('staff cannot use a member’s permission, whatever their role lists', async () => {
  const permissions = ['common.session', 'collectionAccount.manage'];
  await db.insertInto('roles').values({ name: 'clerk', permissions }).execute();
  const clerk = await newStaff('clerk');
  expect((await clerk.send('addCollectionAccount', BANK)).status).toBe(403);
  expect((await clerk.get('getUserBaseInfo')).permissions).toEqual(['common.session']);
});

const rejected = await owner.get('applyForWithdrawal', owner.form);
await admin.get('rejectWithdrawal', { id: rejected.id, reason: 'Gives her a notice' });
const pending = await owner.get('applyForWithdrawal', owner.form);
const [notice] = (await owner.get('listNotices', {})).rows;
const { accountId } = owner.form;
const { data: file } = await upload(owner, '/uploadFile', 'A receipt');

/** For each member's operation that takes an ID: the owner's ID, and an input that uses one. */
const records = {
  getCollectionAccount: [accountId, (id) => ({ id })],
  updateCollectionAccount: [accountId, (id) => ({ ...BANK, id, bankName: 'Changed' })],
  deleteCollectionAccount: [accountId, (id) => ({ id })],
  applyForWithdrawal: [accountId, (id) => ({ ...member.form, accountId: id })],
  getWithdrawal: [pending.id, (id) => ({ id })],
  cancelWithdrawal: [pending.id, (id) => ({ id })],
  deleteFiles: [file.id, (id) => ({ ids: [id] })],
  markNoticesRead: [notice.id, (id) => ({ ids: [id] })],
};

const takingIds = guarded.filter(
  (operation) =>
    !isForStaff(operation) &&
    operation.feature !== 'demo' &&
    Object.keys(operation.input.properties ?? {}).some((name) => /^ids?$|Ids?$/.test(name)),
);

test.each(takingIds)('$id treats another member’s record like a missing one', async ({ id }) => {
  expect(records, 'a new operation needs a line in `records`').toHaveProperty(id);
  const [theirs, inputFor] = records[id];
  const lists = ['listCollectionAccounts', 'listWithdrawals', 'listNotices', 'listFiles'];
  const ownersView = () => Promise.all(lists.map((list) => owner.get(list, {})));
  const ask = async (recordId) => ({
    ...(await member.send(id, inputFor(recordId))),
    headers: null,
  });

  const before = await ownersView();
  expect(await ask(theirs)).toEqual(await ask(2_000_000_000));
  expect(await ownersView()).toEqual(before);
});

test('a member’s lists hold only her own records', async () => {
  const totals = {
    listCollectionAccounts: 1,
    listWithdrawals: 0,
    listNotices: 0,
    listMovements: 1,
  };
  for (const [id, total] of Object.entries(totals)) {
    expect((await member.get(id, {})).total, id).toBe(total);
  }
  expect((await member.send('listWithdrawals', { memberNo: owner.account })).status).toBe(400);
});

const sortable = guarded.flatMap((operation) =>
  (operation.input.properties?.prop?.enum ?? []).map((prop) => ({ ...operation, prop })),
);

test.each(sortable)('$id sorts by $prop, and its pages add up', async (operation) => {
  const { id, prop, input } = operation;
  const account = isForStaff(operation) || id === 'listFiles' ? 'admin' : 'M100002';
  const caller = await visitor.signIn(account, 'Demo#2026');
  const range = input.required?.includes('from') ? { from: '2026-01-01', to: '2026-03-10' } : {};
  const read = (more) =>
    caller.get(id, { ...range, prop, order: 'ascending', pageSize: 200, ...more });

  const { rows, total } = await read({});
  const values = rows.map((row) => row[prop]).filter((value) => value !== null);
  expect(values.length).toBeGreaterThan(0);
  expect(values).toEqual(values.toSorted((a, b) => Number(a > b) - Number(a < b)));
  expect((await read({ order: 'descending' })).rows).toEqual(rows.toReversed());
  expect(await read({ page: 2, pageSize: 2 })).toMatchObject({ rows: rows.slice(2, 4), total });
  expect(await read({ page: 9999 })).toMatchObject({ rows: [], total });
  expect((await caller.send(id, { ...range, prop: 'passwordHash' })).error).toBe('validation.enum');
});

test('the demo has the promised accounts', async () => {
  for (const account of ['M100001', 'M100002']) {
    const { balances } = await (await visitor.signIn(account, 'Demo#2026')).get('getUserBaseInfo');
    expect(Math.min(balances.bonus, balances.order)).toBeGreaterThanOrEqual(5000);
  }
  const first = await visitor.signIn('M100001', 'Demo#2026');
  expect(await first.get('getWithdrawalTerms')).toMatchObject({ accounts: [], hasPending: false });
  expect(await admin.get('runAudit')).toMatchObject({ passed: true });
});
