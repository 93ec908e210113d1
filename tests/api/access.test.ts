import { expect, test } from 'vitest';
import type { Schema } from '../../src/contract/schema.ts';
import type { Access, Records } from '../support/server/Access.ts';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';

const server = await startTestServer({ demo: true });
const { db, platform, visitor, newApplicant, newStaff } = server;
const operations = [...platform.project.contract.operations.values()];
const guarded = operations.filter(({ isPublic }) => !isPublic);
const isForStaff = ({ permission }) => permission.startsWith('admin.');

const [member, owner, admin] = [await newApplicant(), await newApplicant(), await newStaff()];
await db.insertInto('roles').values({ name: 'none' }).execute();
const powerless = await newStaff('none');

/** The body is malformed, to show that it is not read before the permission is checked. */
const knock = (caller, { method, path }) => caller.raw(path, method === 'GET' ? undefined : '{');

const areas: Access[] = Object.values(import.meta.glob('./access/*.ts', { eager: true }));

test('only the operations that an area lists as public are', () => {
  const open = operations.filter(({ isPublic }) => isPublic).map(({ id }) => id);
  expect(open.sort()).toEqual(areas.flatMap((area) => area.open ?? []).sort());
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
    .values({ name: 'support', permissions: ['admin.approval.decide'] })
    .execute();
  const support = await newStaff('support');
  expect((await support.send('listApplications')).status).toBe(200);
  expect((await support.send('listLog')).status).toBe(403);
  await db.updateTable('roles').set({ permissions: [] }).where('name', '=', 'support').execute();
  expect((await support.send('listApplications')).status).toBe(403);
});

test('staff cannot use a member’s permission, whatever their role lists', async () => {
  const permissions = ['common.session', 'collectionAccount.manage'];
  await db.insertInto('roles').values({ name: 'clerk', permissions }).execute();
  const clerk = await newStaff('clerk');
  expect((await clerk.send('addCollectionAccount', BANK)).status).toBe(403);
  expect((await clerk.get('getUserBaseInfo')).permissions).toEqual(['common.session']);
});

const records: Records = {};
for (const area of areas) {
  Object.assign(records, await area.records?.({ ...server, member, owner, admin }));
}

/** Whether an input names a record or a member, at any depth. */
function namesRecord({ properties = {}, items, oneOf = [] }: Schema): boolean {
  return (
    Object.keys(properties).some((name) => /^(ids?|key|number)$|(Ids?|Nos?)$/.test(name)) ||
    [...Object.values(properties), ...oneOf, ...(items ? [items] : [])].some(namesRecord)
  );
}

const forMembers = guarded.filter((one) => !isForStaff(one) && one.feature !== 'demo');
const ownLists = forMembers.filter(
  ({ input }) => input.properties?.pageSize && !input.required?.length,
);
const ownersView = () => Promise.all(ownLists.map(({ id }) => owner.get(id, {})));

test.each(forMembers.filter(({ input }) => namesRecord(input)))(
  '$id treats another member’s record like a missing one',
  async ({ id }) => {
    expect(records, 'a new operation needs a line in tests/api/access/').toHaveProperty(id);
    const record = records[id];
    if ('sharedBecause' in record) return;
    const [theirs, inputFor, missing = 2_000_000_000] = record;
    const ask = async (name) => ({ ...(await member.send(id, inputFor(name))), headers: null });

    const before = await ownersView();
    const answer = await ask(theirs);
    expect(answer.status, 'the input must be well formed').not.toBe(400);
    expect(answer).toEqual(await ask(missing));
    expect(await ownersView()).toEqual(before);
  },
);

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

const lists = Object.assign({}, ...areas.map((area) => area.lists));
const sessions = {};
const demoAccount = (account) => (sessions[account] ??= visitor.signIn(account, 'Demo#2026'));

const sortable = guarded.flatMap((operation) =>
  (operation.input.properties?.prop?.enum ?? []).map((prop) => ({ ...operation, prop })),
);

test.each(sortable)('$id sorts by $prop, and its pages add up', async (operation) => {
  const { id, prop, input } = operation;
  const days = input.required?.includes('from') ? { from: '2026-01-01', to: '2026-03-10' } : {};
  const { as = isForStaff(operation) ? 'admin' : 'M100002', input: needed } = lists[id] ?? {};
  const caller = await demoAccount(as);
  const range = { ...days, ...(await needed?.(caller)) };
  const read = (more) =>
    caller.get(id, { ...range, prop, order: 'ascending', pageSize: 200, ...more });

  const { rows, total } = await read({});
  const values = rows.map((row) => row[prop]).filter((value) => value !== null);
  expect(values.length).toBeGreaterThan(0);
  expect(values).toEqual(values.toSorted((a, b) => Number(a > b) - Number(a < b)));
  const last = await read({ order: 'descending', page: total, pageSize: 1 });
  expect(last.rows).toEqual(rows.slice(0, 1));
  expect(await read({ page: 2, pageSize: 2 })).toMatchObject({ rows: rows.slice(2, 4), total });
  expect(await read({ page: 9999 })).toMatchObject({ rows: [], total });
  expect((await caller.send(id, { ...range, prop: 'passwordHash' })).error).toBe('validation.enum');
});
