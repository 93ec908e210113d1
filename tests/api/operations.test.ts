import { sql } from 'kysely';
import { URI } from 'otpauth';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sendContactWarnings } from '../../src/server/auth/contactWarnings.ts';
import { forgetOldNetworks } from '../../src/server/auth/knownNetworks.ts';
import { resealSecrets } from '../../src/server/auth/resealSecrets.ts';
import { Vault } from '../../src/server/auth/Vault.ts';
import { forgetUnusedUploads } from '../../src/server/files/forgetUnusedUploads.ts';
import { storeFile } from '../../src/server/files/storeFile.ts';
import { requestIdOf } from '../../src/server/http/requestIdOf.ts';
import { jobs } from '../../src/server/schedule/jobs.ts';
import { DAY, HOUR, MINUTE } from '../../src/server/time/Clock.ts';
import {
  PASSWORD,
  startTestServer,
  TRANSACTION_PASSWORD,
} from '../support/server/startTestServer.ts';

const [KEY, NEXT_KEY] = ['a', 'b'].map((letter) => letter.repeat(32));
const sent = [];
let isGatewayDown = false;
async function keep(message) {
  if (isGatewayDown) throw new Error('The gateway is down.');
  sent.push(message);
}
const { db, platform, clock, advance, logLines, visitor, signedIn, newMember, newStaff } =
  await startTestServer({
    senders: { sms: keep, email: keep },
    trustedProxies: ['loopback'],
    vault: new Vault(KEY),
  });

const from = (host) => visitor.with({ 'X-Forwarded-For': `192.0.2.${host}` });

describe('a request’s ID', () => {
  const idOf = async (path, headers) =>
    (await visitor.fetch(path, { headers })).headers.get('x-request-id');

  test('is new on every kind of answer, unless a trusted proxy gave a sound one', async () => {
    const ids = await Promise.all(
      ['/healthz', '/healthz', '/nothing.do', '/%zz'].map((path) => idOf(path)),
    );
    expect(new Set(ids.filter(Boolean)).size).toBe(4);
    expect(await idOf('/healthz', { 'X-Request-Id': 'edge-17' })).toBe('edge-17');
    expect(await idOf('/healthz', { 'X-Request-Id': 'call 012 345' })).not.toContain('call');
    const direct = { headers: { 'x-request-id': 'edge-17' }, socket: { remoteAddress: '::1' } };
    expect(requestIdOf(direct, () => false)).not.toBe('edge-17');
  });

  test('is in the message of a 500, and leads to the cause in the log', async () => {
    const member = await newMember(0);
    await sql`alter table notices rename to mislaid`.execute(db);
    onTestFinished(() => sql`alter table mislaid rename to notices`.execute(db));
    const { status, message, headers } = await member.send('listNotices');
    const id = headers.get('x-request-id');
    expect([status, message]).toEqual([500, expect.stringMatching(`again. Reference: ${id}$`)]);
    expect(logLines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ reqId: id, err: expect.objectContaining({ code: '42P01' }) }),
    );
  });
});

test('HSTS is sent over HTTPS only', async () => {
  const hsts = async (headers) =>
    (await visitor.fetch('/healthz', { headers })).headers.get('strict-transport-security');
  expect(await hsts({ 'X-Forwarded-Proto': 'https' })).toBe('max-age=31536000');
  expect(await hsts({})).toBeNull();
});

describe('an authenticator', () => {
  async function enrol(form) {
    const app = URI.parse((await visitor.send('createToken', form)).data.enrolment.link);
    await visitor.get('createToken', { ...form, totp: app.generate({ timestamp: +clock.now }) });
    return app;
  }

  test('is stored encrypted, survives changes of key, and a wrong key is refused', async () => {
    const { id, account } = await newStaff();
    const form = { account, password: PASSWORD };
    const app = await enrol(form);
    const row = db.selectFrom('secondFactors').select('secret').where('userId', '=', id);
    const stored = async () => (await row.executeTakeFirstOrThrow()).secret;
    expect(await stored()).not.toContain(app.secret.base32);
    expect(new Vault(KEY).open(await stored(), id + 1)).toBeUndefined();

    for (const wrong of [new Vault(), new Vault(NEXT_KEY)]) {
      await expect(resealSecrets(db, wrong)).rejects.toThrow(
        new RegExp(`^SECRET_KEY .* ${account}`),
      );
    }
    await resealSecrets(db, new Vault(NEXT_KEY, KEY));
    await resealSecrets(db, new Vault(undefined, NEXT_KEY));
    expect(await stored()).toBe(app.secret.base32);
    await resealSecrets(db, new Vault(KEY));
    expect(await stored()).not.toContain(app.secret.base32);
    await visitor.get('createToken', {
      ...form,
      totp: app.generate({ timestamp: +advance(MINUTE) }),
    });
  });

  test('is enrolled only with a password that was drawn in the last three days', async () => {
    const { id, account } = await newStaff();
    const old = { account, password: PASSWORD };
    advance(3 * DAY);
    expect(await visitor.send('createToken', old)).toMatchObject({
      error: 'errors.enrolmentExpired',
      data: null,
    });

    const admin = await newStaff();
    const used = await admin.get('resetStaffPassword', { id });
    await enrol(used);
    const reissued = await admin.get('resetStaffSecondFactor', { id });
    expect((await visitor.send('createToken', used)).error).toBe('errors.wrongCredentials');
    await enrol(reissued);
  });
});

test('strangers cannot lock a password on a network where its owner has signed in', async () => {
  const right = { account: (await newMember(0)).account, password: PASSWORD };
  async function lockFrom(guesser, key) {
    await guesser.send('createToken', { ...right, password: 'wrong' });
    // Stands for 29 more from other addresses, each of which would cost a slow hash.
    await db.updateTable('attempts').set({ failures: 30 }).where('key', '^@', key).execute();
  }
  const outcomeAt = async (caller) => (await caller.send('signIn', right)).error ?? 'admitted';
  const [home, elsewhere] = [from(1), from(2)];
  await home.get('createToken', right);

  await lockFrom(from(3), 'signIn subject');
  expect(await outcomeAt(home)).toBe('admitted');
  expect(await outcomeAt(elsewhere)).toBe('errors.signInLocked');
  await lockFrom(home, 'knownSignIn subject');
  expect(await outcomeAt(home)).toBe('errors.signInLocked');

  await forgetOldNetworks({ db, now: advance(90 * DAY) });
  await lockFrom(from(3), 'signIn subject');
  expect(await outcomeAt(home)).toBe('errors.signInLocked');
});

describe('the old phone or email', () => {
  async function warnings() {
    sent.length = 0;
    await Promise.all([sendContactWarnings(platform), sendContactWarnings(platform)]);
    return sent.toSorted((a, b) => a.to.localeCompare(b.to));
  }

  test('is told once of her own change, in her language, when the gateway is back', async () => {
    const member = await newMember(0, { phone: '+60125550001', email: 'kept@example.com' });
    const phone = '+60125550002';
    await member.get('sendContactCode', { phone });
    const [code] = /\d{6}/.exec(sent.at(-1).text);
    await member.get('changePhone', { phone, code, transactionPassword: TRANSACTION_PASSWORD });

    isGatewayDown = true;
    await warnings();
    isGatewayDown = false;
    advance(10 * MINUTE);
    expect(await warnings()).toMatchObject([
      { to: '+60125550001', text: expect.stringContaining(`${member.account} no longer uses`) },
    ]);
    advance(10 * MINUTE);
    expect(await warnings()).toEqual([]);
  });

  test('is told of a change by staff, and not of one that was refused or changed nothing', async () => {
    const contacts = { phone: '+60125550003', email: 'old@example.com' };
    const [{ account }, admin] = [await newMember(0, contacts), await newStaff()];
    const change = (next) =>
      admin.send('setMemberContact', { memberNo: account, reason: 'She asked', ...next });
    expect((await change({ phone: '+60125550002' })).error).toBe('errors.phoneTaken');
    expect((await change(contacts)).status).toBe(200);
    expect(await warnings()).toEqual([]);
    await change({ phone: '+60125550004', email: 'new@example.com' });
    expect((await warnings()).map(({ to }) => to)).toEqual(Object.values(contacts));
  });
});

test('an idempotency key gives its answer a year later, whatever has been cleared out', async () => {
  const [{ account: memberNo }, staff] = [await newMember(0), await newStaff()];
  async function grantAfter(days) {
    advance(days * DAY);
    for (const { run } of jobs.filter(({ every }) => every >= HOUR))
      await run(platform, new AbortController().signal);
    const admin = (await signedIn(staff.id, staff.account)).with({ 'Idempotency-Key': 'again' });
    const grant = { memberNo, kind: 'bonus', points: 1, reason: 'Prize' };
    return (await admin.get('requestGrant', grant)).id;
  }
  const first = await grantAfter(0);
  expect(await grantAfter(400)).toBe(first);
});

test('a member’s upload goes after 30 days, unless a record has it', async () => {
  const [member, staff] = [await newMember(0), await newStaff()];
  const content = { bytes: Buffer.from('text'), mediaType: 'text/plain', extensions: ['txt'] };
  const store = (name, { id: ownerId }) =>
    storeFile({ db, now: clock.now }, { ownerId, folder: 'private', name }, content);
  await store('unused', member);
  await store('staff', staff);
  const { id: idBackId } = await store('attached', member);
  await db.updateTable('profiles').set({ idBackId }).where('id', '=', member.id).execute();
  advance(2 * DAY);
  await store('recent', member);

  await forgetUnusedUploads({ db, now: advance(29 * DAY) });
  const left = await db.selectFrom('files').select('name').orderBy('id').execute();
  expect(left.map(({ name }) => name)).toEqual(['staff.txt', 'attached.txt', 'recent.txt']);
});
