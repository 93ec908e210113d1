import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import type { ContractOperation } from '../../generators/contract/Contract.ts';
import { createValidator } from '../../generators/validators/createValidator.ts';
import { mapValues } from '../../src/contract/json.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import { soundValue, withOneEdge } from '../support/server/badInputs.ts';
import { BANK, PASSWORD, startTestServer } from '../support/server/startTestServer.ts';

const { url, db, clock, platform, newApplicant, newStaff } = await startTestServer();
const [member, other, admin] = [await newApplicant(), await newApplicant(), await newStaff()];

/** Sound values by field name, so that an odd one gets past the checks of the others. */
const KNOWN = {
  ...{ ...BANK, ...member.form, password: PASSWORD, account: 'nobody' },
  ...{ id: 1, memberNo: other.account, toMemberNo: other.account },
  ...{ from: '2026-03-01', to: '2026-03-10' },
};

const operations = [...platform.project.contract.operations.values()].filter(
  ({ body, feature }) => body !== 'multipart' && feature === undefined,
);

/** Sends inputs, or bodies as they stand, in a session of their own, since one may end it. */
async function senderFor({ method, path, permission, body }: ContractOperation) {
  const { id } = permission?.startsWith('admin.') ? admin : member;
  const key = await startSession({ db, now: clock.now }, id);
  return async (input) => {
    const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(text(input[name])));
    const query = body ? '' : `?${new URLSearchParams(mapValues(input, text))}`;
    const response = await fetch(url + filled + query, {
      method,
      headers: {
        ...{ Authorization: `Bearer ${key}`, 'Idempotency-Key': randomUUID() },
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && text(input),
    });
    await response.arrayBuffer();
    return response.status;
  };
}

/** A hash of each table but the sessions, which the test itself adds to. */
async function hashTables() {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema() and tablename <> 'sessions'`.execute(db);
  const hashes = rows.map(
    ({
      name,
    }) => sql`select ${name}::text as name, md5(string_agg(one::text, '' order by one::text))
      from ${sql.table(name)} as one`,
  );
  return (await sql`${sql.join(hashes, sql` union all `)} order by name`.execute(db)).rows;
}

/** Inputs that no operation may accept. */
function malformedFor({ input, body }: ContractOperation) {
  const sound = soundValue({ properties: {}, ...input }, KNOWN) as object;
  const fields = input.properties ?? {};
  const inEveryField = (value) =>
    Object.keys(fields).length > 0 ? [mapValues(fields, value)] : [];
  if (!body) return inEveryField(() => 'a\0b');
  const beside = (json: string) =>
    JSON.stringify({ ...sound, extra: 0 }).replace(/"extra":0/, json);
  return [
    ...inEveryField(({ type }) => ([type].flat().includes('array') ? { a: 1 } : [[1e308]])),
    beside('"note":"a\\u0000b"'),
    beside('"note":"\\ud800"'),
    beside('"__proto__":{"role":"administrator"}'),
    beside(`"note":${'['.repeat(5000)}${']'.repeat(5000)}`),
  ];
}

test('every operation refuses wrong types, unstorable text, nesting and __proto__, and nothing changes', async () => {
  const before = await hashTables();
  const unrefused: string[] = [];
  for (const operation of operations) {
    const send = await senderFor(operation);
    for (const input of malformedFor(operation)) {
      const status = await send(input);
      if (status === 400 || status === 422) continue;
      unrefused.push(`${operation.id}: ${status} for ${JSON.stringify(input).slice(0, 200)}`);
    }
  }
  expect(unrefused).toEqual([]);
  expect(await hashTables()).toEqual(before);

  await other.get('addCollectionAccount', { ...BANK, accountNumber: '514000000001' });
  expect(await hashTables()).not.toEqual(before);
});

describe('huge numbers, impossible dates and odd texts', () => {
  test.each(operations.filter(({ input }) => input.properties))('$id', async (operation) => {
    const validate = createValidator(operation.input, 'input');
    const send = await senderFor(operation);
    const failures: string[] = [];
    for (const { path, edge, input } of withOneEdge(operation.input, KNOWN)) {
      // What the schema refuses reaches no handler, and the test above has tried that way out.
      validate(input);
      const at = `/${path.join('/')}`;
      if (validate.errors?.some(({ instancePath }) => instancePath === at)) continue;
      const status = await send(input);
      if (status >= 500) failures.push(`${at} = ${JSON.stringify(edge)}: ${status}`);
    }
    expect(failures).toEqual([]);
  });
});
