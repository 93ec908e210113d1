import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import type { ContractOperation } from '../../generators/contract/Contract.ts';
import { createValidator } from '../../generators/validators/createValidator.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import type { Db } from '../../src/server/db/Db.ts';
import { edgesOf, faultsOf, soundValue, withOneOdd } from '../support/server/badInputs.ts';
import { exchange } from '../support/server/exchange.ts';
import { BANK, PASSWORD, startTestServer } from '../support/server/startTestServer.ts';

/** A hash of each table but the sessions, which the test itself adds to. */
async function hashTables(db: Db) {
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

const part = (disposition: string) =>
  `--edge\r\nContent-Disposition: form-data; ${disposition}\r\n\r\nHello\r\n`;
const FILE = part('name="file"; filename="a.txt"');
const END = '--edge--\r\n';

/** Bodies that no operation may accept, each made of a sound one. */
function malformedBodies({ body }: ContractOperation, sound: object): string[] {
  const members = [
    ...['"note":"a\\u0000b"', '"note":"\\ud800"'],
    ...['"__proto__":{"role":"administrator"}', `"note":${'['.repeat(5000)}${']'.repeat(5000)}`],
  ];
  const json = members.map((one) =>
    JSON.stringify({ ...sound, extra: 0 }).replace('"extra":0', one),
  );
  if (body !== 'multipart') return body ? json : [];
  const parts = ['name="__proto__"', 'name="a\0b"'].map((odd) => FILE + part(odd) + END);
  return [...json, ...parts, part('name="file"') + END, FILE];
}

/** In a path, a header or a query's list, any value is a sound text. */
function arrivesAsText({ parameters, input }: ContractOperation, [field]: (string | number)[]) {
  const parameter = parameters.find(({ name, input = name }) => input === field);
  const { type, items } = input.properties![field!]!;
  return (
    parameter &&
    (parameter.in === 'header' || (parameter.in === 'path' ? type : items?.type) === 'string')
  );
}

describe.each([
  ['the platform', undefined],
  ['the demo', 'demo'],
])('every operation of %s', async (_, feature) => {
  const server = await startTestServer({ demo: feature === 'demo' });
  const { url, db, clock, platform, newApplicant, newStaff } = server;
  const [member, other, admin] = [await newApplicant(), await newApplicant(), await newStaff()];
  const operations = [...platform.project.contract.operations.values()].filter(
    (operation) => operation.feature === feature,
  );

  /** Sound values by field name, so that an odd one gets past the checks of the others. */
  const known = {
    ...{ ...BANK, ...member.form, password: PASSWORD, account: 'nobody' },
    ...{ id: 1, memberNo: other.account, toMemberNo: other.account },
    ...{ from: '2026-03-01', to: '2026-03-10' },
  };

  /** Sends inputs in a session of their own, since one may end it. `raw` replaces the body. */
  async function senderFor({ method, path, permission, body, parameters }: ContractOperation) {
    const { id } = permission?.startsWith('admin.') ? admin : member;
    const key = await startSession({ db, now: clock.now }, id);
    return async (input, raw?: string) => {
      // JSON can spell a number that JavaScript cannot hold, and so cannot write.
      const text = (value) =>
        typeof value === 'string' ? value : JSON.stringify(value).replace('-1e+308', '-1e999');
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(text(input[name])));
      const query = parameters
        .filter(({ name, in: place }) => place === 'query' && name in input)
        .flatMap(({ name }) => [input[name]].flat().map((value) => [name, text(value)]));
      const content = raw ?? (body === 'multipart' ? FILE + END : body && text(input));
      const type = content?.startsWith('--')
        ? 'multipart/form-data; boundary=edge'
        : 'application/json';
      const headers = {
        ...{ Authorization: `Bearer ${key}`, 'Idempotency-Key': randomUUID() },
        ...(content && { 'Content-Type': type }),
      };
      const address = `${url}${filled}?${new URLSearchParams(query)}`;
      return (await exchange(address, method, headers, content)).status;
    };
  }

  test('refuses wrong types, huge numbers, impossible dates, unstorable text, nesting and __proto__, and nothing changes', async () => {
    const before = await hashTables(db);
    const unrefused: string[] = [];
    for (const operation of operations) {
      const send = await senderFor(operation);
      const expectRefusal = async (input, raw?: string) => {
        const status = await send(input, raw);
        // An operation's terms are read first, and their record may not exist.
        if ([400, 409, 415, 422].includes(status) || (status === 404 && operation.terms)) return;
        unrefused.push(
          `${operation.id}: ${status} for ${(raw ?? JSON.stringify(input)).slice(0, 200)}`,
        );
      };

      const sound = soundValue({ properties: {}, ...operation.input }, known) as object;
      for (const raw of malformedBodies(operation, sound)) await expectRefusal(sound, raw);
      for (const { name, in: place } of operation.parameters) {
        if (place !== 'header') await expectRefusal({ ...sound, [name]: 'a\0b' });
      }
      for (const { path, odd, input, mayHide } of withOneOdd(operation.input, known, faultsOf)) {
        // Terms follow a form while it is typed, so they take a quantity that the form will refuse.
        const isPassedOn =
          odd === 1e308 && path.at(-1) === 'quantity' && operation.id.endsWith('Terms');
        if (!mayHide && !isPassedOn && !arrivesAsText(operation, path)) await expectRefusal(input);
      }
    }
    expect(unrefused).toEqual([]);
    expect(await hashTables(db)).toEqual(before);

    await other.get('addCollectionAccount', { ...BANK, accountNumber: '514000000001' });
    expect(await hashTables(db)).not.toEqual(before);
  });

  describe('survives the odd values that may reach its handler', () => {
    test.each(operations.filter(({ input }) => input.properties))('$id', async (operation) => {
      const validate = createValidator(operation.input, 'input');
      const send = await senderFor(operation);
      const failures: string[] = [];
      const oddOnesOf = (field) => [...edgesOf(field), ...faultsOf(field)];
      for (const { path, odd, input, mayHide } of withOneOdd(operation.input, known, oddOnesOf)) {
        // What the schema refuses reaches no handler, and the test above has tried that way out.
        validate(input);
        const at = `/${path.join('/')}`;
        if (!mayHide && validate.errors?.some(({ instancePath }) => instancePath === at)) continue;
        const status = await send(input);
        if (status >= 500) failures.push(`${at} = ${JSON.stringify(odd)}: ${status}`);
      }
      expect(failures).toEqual([]);
    });
  });
});
