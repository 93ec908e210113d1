import { URI } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { mailNotices } from '../../src/server/notices/emails/mailNotices.ts';
import { forgetOldCodes } from '../../src/server/auth/forgetOldCodes.ts';
import { recoverStaff } from '../../src/server/auth/recoverStaff.ts';
import { digest, randomSecret } from '../../src/server/auth/secrets.ts';
import { setFrozen } from '../../src/server/auth/users.ts';
import { checkTransactionPassword } from '../../src/server/auth/withTransactionPassword.ts';
import type { Message } from '../../src/server/delivery/Message.ts';
import { notify } from '../../src/server/notices/notices.ts';
import { writePhone } from '../../src/server/text/phone.ts';
import { DAY, MINUTE } from '../../src/server/time/Clock.ts';
import {
  PASSWORD,
  startTestServer,
  TRANSACTION_PASSWORD,
} from '../support/server/startTestServer.ts';

const sent: Message[] = [];
/** What the gateway does with the next messages. */
let gateway = async () => {};
const keep = (message: Message) => (sent.push(message), gateway());
const senders: Record<string, typeof keep | undefined> = { sms: keep, email: keep };
const server = await startTestServer({ senders, trustedProxies: ['loopback'] });
const { db, platform, clock, advance, transact, newStaff } = server;

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1';
const NEW = { newPassword: 'Orchid-in-May', confirmPassword: 'Orchid-in-May' };
const NEW_PIN = { newTransactionPassword: '582047', confirmTransactionPassword: '582047' };

let count = 0;
const newPhone = () => `+601255${String((count += 1)).padStart(5, '0')}`;
/** A visitor at an address of her own, as the proxy in front reports it. */
const newVisitor = () => server.visitor.with({ 'X-Forwarded-For': `2001:db8:${(count += 1)}::1` });
async function newMember(details = {}) {
  const contacts = { phone: newPhone(), email: `member${count}@example.com` };
  return Object.assign(await server.newMember(0, { ...contacts, ...details }), contacts);
}

const codeSentTo = (to) => /\d{6}/.exec(sent.findLast((one) => one.to === to)!.text)![0];
const other = (code) => String((Number(code) + 1) % 1e5).padStart(code.length, '0');
const outcome = ({ status, error, message, data, fields }) => ({
  status,
  error,
  message,
  data,
  fields,
});
const isLive = async (caller) => (await caller.send('getUserBaseInfo')).code === 1;
const freeze = ({ id }) => transact((context) => setFrozen(context, id, true));

function browserOf({ data, headers }) {
  const Cookie = headers.get('set-cookie').split(';')[0];
  return server.visitor.with({ Authorization: `Bearer ${data.sessionKey}`, Cookie });
}

async function guess(from, account, times) {
  const answers = [];
  for (let tries = 0; tries < times; tries += 1) {
    answers.push(outcome(await from.send('createToken', { account, password: 'wrong' })));
  }
  return answers;
}

async function readPicture(from) {
  const { key, image } = await from.get('getImageCode');
  expect(Buffer.from(image.split(',')[1], 'base64').toString('latin1', 1, 4)).toBe('PNG');
  const stored = db.selectFrom('imageCodes').select('code').where('keyHash', '=', digest(key));
  return { key, text: (await stored.executeTakeFirstOrThrow()).code };
}

async function mobileCode(from, { phone }) {
  await from.get('sendCheckCode', { purpose: 'signIn', phone });
  return { phone, code: codeSentTo(phone) };
}

async function resetCode(from, { account, email }) {
  await from.get('sendCheckCode', { purpose: 'resetPassword', account, channel: 'email' });
  return { account, code: codeSentTo(email) };
}

async function showQr(from) {
  const secret = randomSecret();
  const { link } = await from.get('showQrCode', { secret });
  return { secret, link, code: link.split('/').at(-1) };
}

describe('a password', () => {
  test('has one limit by both ways in, and an unknown account answers like a known one', async () => {
    async function probe(account) {
      const from = newVisitor();
      const answers = [];
      for (let tries = 0; tries < 11; tries += 1) {
        const wrong = { account, password: 'wrong' };
        const answer = await (tries % 2
          ? from.send('createToken', wrong)
          : from.send('signIn', { ...wrong, imageCode: await readPicture(from) }));
        answers.push(outcome(answer));
      }
      return { from, answers };
    }
    const { account } = await newMember();
    const { from, answers } = await probe(account);
    expect((await probe('M999999')).answers).toEqual(answers);
    expect(answers.map(({ status }) => status)).toEqual([...Array(10).fill(400), 429]);

    const right = { account, password: PASSWORD };
    expect((await from.send('createToken', right)).error).toBe('errors.signInLocked');
    advance(15 * MINUTE);
    expect((await from.send('signIn', right)).code).toBe(1);
  });

  test('is not locked for its owner by one stranger; several lock it, but not her phone', async () => {
    const member = await newMember();
    const right = { account: member.account, password: PASSWORD };
    await guess(newVisitor(), member.account, 35);
    expect((await newVisitor().send('createToken', right)).code).toBe(1);

    for (let strangers = 0; strangers < 3; strangers += 1) {
      await guess(newVisitor(), member.account, 10);
    }
    const owner = newVisitor();
    expect((await owner.send('createToken', right)).error).toBe('errors.signInLocked');
    expect((await owner.send('signInByMobile', await mobileCode(owner, member))).code).toBe(1);
    const reset = { ...(await resetCode(owner, member)), which: 'signIn', ...NEW };
    await owner.get('resetPassword', reset);
    await owner.signIn(member.account, NEW.newPassword);
  });

  test('is limited per address over all accounts, and a right one does not clear that', async () => {
    const [from, { account }] = [newVisitor(), await newMember()];
    await guess(from, 'first', 1);
    // Stands for 98 more, each of which would cost a slow hash.
    await db
      .updateTable('attempts')
      .set({ failures: 99 })
      .where('key', 'like', 'signIn address%')
      .execute();
    await from.signIn(account, PASSWORD);
    expect((await guess(from, 'last', 2)).map(({ status }) => status)).toEqual([400, 429]);
    const neighbour = from.with({ 'X-Forwarded-For': `${from.headers['X-Forwarded-For']}:2` });
    expect((await guess(neighbour, 'another', 1))[0].status).toBe(429);
    await newVisitor().signIn(account, PASSWORD);
    advance(15 * MINUTE);
  });

  test('needs an image code after three failures, which is good for one try in five minutes', async () => {
    const [from, { account }] = [newVisitor(), await newMember()];
    const signIn = (password, imageCode?) => from.send('signIn', { account, password, imageCode });
    const asked = [await signIn('a'), await signIn('b'), await signIn('c')];
    expect(asked.map(({ data }) => data)).toEqual([null, null, { needsImageCode: true }]);
    expect((await signIn(PASSWORD)).error).toBe('errors.imageCodeNeeded');

    const [missed, late] = [await readPicture(from), await readPicture(from)];
    const wrong = await signIn(PASSWORD, { ...missed, text: other(missed.text) });
    expect(wrong).toMatchObject({ error: 'errors.wrongImageCode', data: { needsImageCode: true } });
    expect((await signIn(PASSWORD, missed)).error).toBe('errors.wrongImageCode');
    advance(5 * MINUTE);
    expect((await signIn(PASSWORD, late)).error).toBe('errors.wrongImageCode');

    expect((await signIn(PASSWORD, await readPicture(from))).code).toBe(1);
    expect((await signIn(PASSWORD)).code).toBe(1);
  });

  test('gives a Secure cookie when the proxy says HTTPS', async () => {
    const form = { account: (await newMember()).account, password: PASSWORD };
    const cookie = async (from) => (await from.send('signIn', form)).headers.get('set-cookie');
    expect(await cookie(newVisitor().with({ 'X-Forwarded-Proto': 'https' }))).toContain('Secure');
    expect(await cookie(newVisitor())).not.toContain('Secure');
  });
});

describe('a one-time code', () => {
  test('signs its phone in once, comes in her language, and is stored hashed', async () => {
    const [from, member] = [newVisitor().with({ 'Accept-Language': 'ja' }), await newMember()];
    const typed = `0${member.phone.slice(3, 5)}-${member.phone.slice(5)}`;
    await from.get('sendCheckCode', { purpose: 'signIn', phone: typed });
    expect(sent.at(-1)).toMatchObject({
      channel: 'sms',
      text: expect.stringContaining('ログイン'),
    });
    const form = { phone: typed, code: codeSentTo(member.phone), remember: true };
    for (const { codeHash } of await db.selectFrom('codes').selectAll().execute()) {
      expect(codeHash).toMatch(/^\$argon2id\$/);
    }

    const answers = await Promise.all([1, 2, 3].map(() => from.send('signInByMobile', form)));
    const [winner, ...losers] = answers.sort((a, b) => a.status - b.status);
    expect(losers.map(({ error }) => error)).toEqual(['errors.wrongCode', 'errors.wrongCode']);
    expect(winner.headers.get('set-cookie')).toContain('Max-Age=86400');
    expect(await browserOf(winner).get('getUserBaseInfo')).toMatchObject({
      loginId: member.account,
    });
  });

  test.each([
    [4, 0, 200],
    [5, 0, 422],
    [0, 9, 200],
    [0, 10, 422],
  ])('after %i wrong tries and %i minutes gives %i', async (tries, minutes, status) => {
    const from = newVisitor();
    const form = await mobileCode(from, await newMember());
    const wrong = { ...form, code: other(form.code) };
    await Promise.all(Array.from({ length: tries }, () => from.send('signInByMobile', wrong)));
    advance(minutes * MINUTE);
    expect((await from.send('signInByMobile', form)).status).toBe(status);
  });

  test('is good only for its purpose and its phone', async () => {
    const [from, member, second] = [newVisitor(), await newMember(), await newMember()];
    await from.get('sendCheckCode', { purpose: 'register', phone: member.phone });
    const forSignUp = { phone: member.phone, code: codeSentTo(member.phone) };
    expect((await from.send('signInByMobile', forSignUp)).error).toBe('errors.wrongCode');
    const theirs = { ...(await mobileCode(from, second)), phone: member.phone };
    expect((await from.send('signInByMobile', theirs)).error).toBe('errors.wrongCode');
  });

  const reason = 'Her phone was stolen';
  test.each([
    [
      'she changes her password',
      (member) => member.get('changePassword', { password: PASSWORD, ...NEW }),
    ],
    [
      'staff reset her password',
      ({ account: memberNo }, staff) =>
        staff.get('resetMemberPassword', { memberNo, which: 'password', reason }),
    ],
    [
      'staff change her phone',
      ({ account: memberNo }, staff) =>
        staff.get('setMemberContact', { memberNo, phone: newPhone(), reason }),
    ],
    [
      'staff change her email',
      ({ account: memberNo, phone }, staff) =>
        staff.get('setMemberContact', { memberNo, phone, email: 'a@example.com', reason }),
    ],
  ])('stops working when %s', async (_, change) => {
    const [from, member] = [newVisitor(), await newMember()];
    const [signIn, reset] = [await mobileCode(from, member), await resetCode(from, member)];
    await change(member, await newStaff());
    const answers = [
      await from.send('signInByMobile', signIn),
      await from.send('resetPassword', { ...reset, which: 'transaction', ...NEW_PIN }),
    ];
    expect(answers.map(({ error }) => error)).toEqual(['errors.wrongCode', 'errors.wrongCode']);
  });

  test('has a wait and a daily limit that tell nothing, and that one stranger cannot use up', async () => {
    async function probe(input) {
      const from = newVisitor();
      const answers = [];
      for (let round = 0; round < 7; round += 1) {
        answers.push(outcome(await from.send('sendCheckCode', input)));
        answers.push(outcome(await from.send('sendCheckCode', input)));
        advance(MINUTE);
      }
      return answers;
    }
    const member = await newMember();
    const known = await probe({ purpose: 'signIn', phone: member.phone });
    expect(known.slice(0, 2).map(({ error }) => error)).toEqual([undefined, 'errors.codeJustSent']);
    expect(known.at(-2).error).toBe('errors.tooManyCodes');
    expect(sent.filter(({ to }) => to === member.phone)).toHaveLength(6);

    const before = sent.length;
    expect(await probe({ purpose: 'signIn', phone: newPhone() })).toEqual(known);
    expect(await probe({ purpose: 'resetPassword', account: 'M999998' })).toEqual(known);
    expect(sent).toHaveLength(before);
    const owner = newVisitor();
    expect((await owner.send('signInByMobile', await mobileCode(owner, member))).code).toBe(1);
  });

  test('cannot be spoilt for ever by one stranger’s guesses', async () => {
    const [stranger, owner, member] = [newVisitor(), newVisitor(), await newMember()];
    const spoil = () => stranger.send('signInByMobile', { phone: member.phone, code: 'x' });
    await Promise.all(Array.from({ length: 15 }, spoil));
    const form = await mobileCode(owner, member);
    for (let tries = 0; tries < 6; tries += 1) expect((await spoil()).status).toBe(429);
    expect((await owner.send('signInByMobile', form)).code).toBe(1);
  });

  test('does not wait for the gateway where that would show that a member exists', async () => {
    const [from, member] = [newVisitor(), await newMember()];
    let fail: (error: Error) => void = () => {};
    gateway = () => new Promise((_, reject) => (fail = reject));
    await mobileCode(from, member);
    fail(new Error('The gateway is down.'));
    await platform.delivery.settled();
    expect(server.logLines.join('')).toContain('The gateway is down.');

    gateway = () => Promise.reject(new Error('Still down.'));
    const signUp = await from.send('sendCheckCode', { purpose: 'register', phone: newPhone() });
    gateway = async () => {};
    expect(signUp).toMatchObject({ status: 503, error: 'errors.codeNotSent' });
  });

  test('says so when its channel is not set up', async () => {
    const from = newVisitor();
    senders.sms = undefined;
    const info = await from.get('getSiteInfo');
    const answer = await from.send('sendCheckCode', { purpose: 'signIn', phone: newPhone() });
    senders.sms = keep;
    expect(info).toMatchObject({ name: 'Rattan', hasSms: false, hasEmail: true });
    expect(answer.error).toBe('errors.smsNotSetUp');
  });
});

describe('a QR code', () => {
  test('lets in the browser that showed it, once, after a phone has seen who asks', async () => {
    const [from, phone] = [newVisitor().with({ 'User-Agent': IPHONE }), await newMember()];
    const { secret, link, code } = await showQr(from);
    expect(link).toBe(`${server.url}/confirmSignIn/${code}`);
    expect((await from.send('signInByQr', { secret })).error).toBe('errors.qrCodeOver');
    expect(await phone.get('getQrRequest', { code })).toMatchObject({
      status: 'waiting',
      browser: {
        device: 'Safari on iPhone',
        address: from.headers['X-Forwarded-For'],
        isNearby: false,
      },
    });

    await phone.get('confirmQrSignIn', { code });
    const onlooker = await newMember();
    expect(await onlooker.get('getQrRequest', { code })).toEqual({
      status: 'expired',
      browser: null,
    });
    expect((await onlooker.send('confirmQrSignIn', { code })).status).toBe(409);
    expect((await onlooker.send('signInByQr', { secret: code })).status).toBe(409);

    expect((await from.get('showQrCode', { secret })).status).toBe('confirmed');
    const answers = await Promise.all([1, 2, 3].map(() => from.send('signInByQr', { secret })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const browser = browserOf(answers.find(({ code }) => code === 1));
    expect(await browser.get('getUserBaseInfo')).toMatchObject({ loginId: phone.account });
  });

  test('ends when it is declined, when her password changes, and after two minutes', async () => {
    const [from, phone] = [newVisitor(), await newMember()];
    const [declined, revoked, slow, unseen] = await Promise.all(
      [1, 2, 3, 4].map(() => showQr(from)),
    );
    await phone.get('declineQrSignIn', { code: declined.code });
    await phone.get('confirmQrSignIn', { code: revoked.code });
    await phone.get('changePassword', { password: PASSWORD, ...NEW });
    await phone.get('confirmQrSignIn', { code: slow.code });
    for (const { secret } of [declined, revoked]) {
      expect((await from.send('signInByQr', { secret })).status).toBe(409);
    }
    advance(2 * MINUTE);
    expect((await from.send('signInByQr', { secret: slow.secret })).status).toBe(409);
    expect((await phone.send('confirmQrSignIn', { code: unseen.code })).status).toBe(409);
    expect((await from.get('showQrCode', { secret: unseen.secret })).status).toBe('expired');
  });
});

test('a frozen member gets in by no way, and hears why only after a right credential', async () => {
  const [from, member, friend] = [newVisitor(), await newMember(), await newMember()];
  const { secret, code } = await showQr(from);
  await member.get('confirmQrSignIn', { code });
  await freeze(member);
  expect(await guess(from, member.account, 1)).toEqual(await guess(from, 'M999997', 1));

  const right = { account: member.account, password: PASSWORD };
  const answers = [
    await from.send('signIn', right),
    await from.send('createToken', right),
    await friend.send('switchAccount', right),
    await from.send('signInByQr', { secret }),
    await from.send('signInByMobile', await mobileCode(from, member)),
    await from.send('resetPassword', {
      ...(await resetCode(from, member)),
      which: 'signIn',
      ...NEW,
    }),
  ];
  expect(answers.map(({ error }) => error)).toEqual(Array(6).fill('errors.accountFrozen'));
  expect(await isLive(friend)).toBe(true);
});

describe('sessions', () => {
  test('are listed for their owner, who can end one or all others', async () => {
    const member = await newMember();
    const from = newVisitor().with({ 'User-Agent': IPHONE });
    const form = { account: member.account, password: PASSWORD, remember: true };
    const [first, second] = [await from.send('signIn', form), await from.send('signIn', form)].map(
      browserOf,
    );
    advance(5 * MINUTE);
    const { rows } = await second.get('listSessions', {});
    expect(rows).toMatchObject([
      { device: 'Safari on iPhone', isCurrent: true, usedAt: clock.now.toISOString() },
      { isCurrent: false, address: from.headers['X-Forwarded-For'], usedAt: rows[1].createdAt },
      { device: 'A program (API)', isCurrent: false },
    ]);

    await second.get('endSession', { id: rows[1].id });
    expect(await Promise.all([member, first, second].map(isLive))).toEqual([true, false, true]);
    await second.get('endOtherSessions');
    expect(await Promise.all([member, second].map(isLive))).toEqual([false, true]);
  });

  test('switch to another account only with its password', async () => {
    const [member, { account }] = [await newMember(), await newMember()];
    const wrong = await member.send('switchAccount', { account, password: 'wrong' });
    expect([wrong.error, await isLive(member)]).toEqual(['errors.wrongCredentials', true]);
    const browser = browserOf(await member.send('switchAccount', { account, password: PASSWORD }));
    expect(await browser.get('getUserBaseInfo')).toMatchObject({ loginId: account });
    expect(await isLive(member)).toBe(false);
  });
});

describe('passwords', () => {
  const spend = async ({ id }, typed) =>
    checkTransactionPassword(await platform.as(platform.call(), id), typed).then(
      () => 'accepted',
      ({ message }) => message,
    );

  test.each([
    ['changePassword', { password: 'wrong' }, 'password'],
    ['changePassword', { confirmPassword: 'Orchid-in-June' }, 'confirmPassword'],
    ['changePassword', { newPassword: 'short', confirmPassword: 'short' }, 'newPassword'],
    ['changePassword', { newPassword: PASSWORD, confirmPassword: PASSWORD }, 'newPassword'],
    ['changeTransactionPassword', { transactionPassword: '000000' }, 'transactionPassword'],
    ['changeTransactionPassword', { newTransactionPassword: '' }, 'newTransactionPassword'],
    [
      'changeTransactionPassword',
      { confirmTransactionPassword: '582048' },
      'confirmTransactionPassword',
    ],
  ])('%s refuses %j beside its field', async (id, change, field) => {
    const sound =
      id === 'changePassword'
        ? { password: PASSWORD, ...NEW }
        : { transactionPassword: TRANSACTION_PASSWORD, ...NEW_PIN };
    const { status, fields } = await (await newMember()).send(id, { ...sound, ...change });
    expect([status, Object.keys(fields)[0]]).toEqual([422, field]);
  });

  test('change, and end every other session', async () => {
    const [from, member] = [newVisitor(), await newMember()];
    const old = await from.signIn(member.account, PASSWORD);
    await member.get('changePassword', { password: PASSWORD, ...NEW });
    expect([await isLive(old), await isLive(member)]).toEqual([false, true]);
    expect(
      (await from.send('createToken', { account: member.account, password: PASSWORD })).status,
    ).toBe(400);

    const fresh = await from.signIn(member.account, NEW.newPassword);
    await member.get('changeTransactionPassword', {
      transactionPassword: TRANSACTION_PASSWORD,
      ...NEW_PIN,
    });
    expect(await isLive(fresh)).toBe(false);
    expect(await spend(member, TRANSACTION_PASSWORD)).toBe('errors.wrongTransactionPassword');
    expect(await spend(member, '582047')).toBe('accepted');
  });

  test('are both set through a reset by an imported member, who has none', async () => {
    const from = newVisitor();
    const member = await newMember({ passwordHash: undefined, transactionPasswordHash: undefined });
    expect((await guess(from, member.account, 1))[0].error).toBe('errors.wrongCredentials');
    expect(await spend(member, '582047')).toBe('errors.noTransactionPassword');

    const form = { ...(await resetCode(from, member)), which: 'both', ...NEW, ...NEW_PIN };
    const mistyped = await from.send('resetPassword', { ...form, confirmPassword: 'Orchid' });
    expect(mistyped.error).toBe('auth.passwordsDiffer');
    await from.get('resetPassword', form);
    expect((await from.send('resetPassword', form)).error).toBe('errors.wrongCode');
    expect(await isLive(member)).toBe(false);
    await from.signIn(member.account, NEW.newPassword);
    expect(await spend(member, '582047')).toBe('accepted');
  });

  test('a forgotten transaction password is reset alone, which lifts its lock', async () => {
    const [from, member] = [newVisitor(), await newMember()];
    for (let tries = 0; tries < 5; tries += 1) await spend(member, 'wrong');
    const form = { ...(await resetCode(from, member)), which: 'transaction', ...NEW, ...NEW_PIN };
    await member.get('resetPassword', form);
    expect(await spend(member, '582047')).toBe('accepted');
    await from.signIn(member.account, PASSWORD);
  });
});

describe('a new phone or email', () => {
  test.each([
    ['changePhone', 'phone', newPhone()],
    ['changeEmail', 'email', 'new@example.com'],
  ])('%s needs its code and the transaction password', async (id, name, value) => {
    const [from, member] = [newVisitor(), await newMember()];
    const earlier = await resetCode(from, member);
    await member.get('sendContactCode', { [name]: value.toUpperCase() });
    const form = {
      [name]: value,
      code: codeSentTo(value),
      transactionPassword: TRANSACTION_PASSWORD,
    };
    expect((await member.send(id, { ...form, code: 'x' })).error).toBe('errors.wrongCode');
    expect((await member.send(id, { ...form, transactionPassword: 'x' })).status).toBe(422);
    await member.get(id, form);

    expect(await member.get('getSecurity')).toMatchObject({
      [name]: name === 'phone' ? writePhone(value) : value,
    });
    expect((await member.get('listNotices', {})).total).toBe(1);
    const reset = await from.send('resetPassword', { ...earlier, which: 'signIn', ...NEW });
    expect(reset.error).toBe('errors.wrongCode');
  });

  test('that another member has is refused only to somebody who holds that phone', async () => {
    const [member, { phone }] = [await newMember(), await newMember()];
    await member.get('sendContactCode', { phone });
    const change = (code) =>
      member.send('changePhone', { phone, code, transactionPassword: TRANSACTION_PASSWORD });
    expect((await change('x')).error).toBe('errors.wrongCode');
    expect((await change(codeSentTo(phone))).error).toBe('errors.phoneTaken');
  });
});

test('a notice goes by email once, in her language, if she asked for its kind', async () => {
  const [asked, silent] = [await newMember(), await newMember()];
  const settings = { approvals: true, shipments: false, transfers: false, language: 'zh-cn' };
  await asked.get('savePushSettings', settings);
  await transact(async (context) => {
    for (const { id } of [asked, silent]) {
      await notify(context, id, 'notices.serviceCenter.approved', { number: 'C1001' });
      await notify(context, id, 'notices.order.shipped', {
        order: 'O1',
        courier: 'J&T',
        trackingNo: '1',
      });
    }
  });
  await Promise.all([mailNotices(platform), mailNotices(platform)]);
  expect(sent.filter(({ to }) => to === asked.email || to === silent.email)).toMatchObject([
    { to: asked.email, subject: '来自 Rattan 的通知', text: expect.stringContaining('C1001') },
  ]);
});

describe('staff', () => {
  async function enrolled() {
    const [from, staff] = [newVisitor(), await newStaff()];
    const form = { account: staff.account, password: PASSWORD };
    const asked = await from.send('signIn', form);
    expect(asked.error).toBe('errors.enrolmentNeeded');
    expect(asked.headers.get('set-cookie')).toBeNull();
    const app = URI.parse(asked.data.enrolment.link);
    expect(asked.data.enrolment.key.replaceAll(' ', '')).toBe(app.secret.base32);
    const now = () => app.generate({ timestamp: +clock.now });
    await from.get('signIn', { ...form, totp: now() });
    return { from, staff, form, now };
  }

  test('enrol at their first sign-in, and then need each code once by every way in', async () => {
    const { from, form, now } = await enrolled();
    const member = await newMember();
    const bare = [
      await from.send('signIn', form),
      await from.send('createToken', form),
      await member.send('switchAccount', form),
    ];
    for (const { error, data } of bare) {
      expect([error, data]).toEqual(['errors.totpNeeded', { needsTotp: true }]);
    }
    const withCode = () => from.send('createToken', { ...form, totp: now() });
    expect((await withCode()).error).toBe('errors.wrongTotp');
    advance(30_000);
    const wrongPassword = await from.send('createToken', { ...form, password: 'x', totp: now() });
    expect([wrongPassword.error, wrongPassword.data]).toEqual(['errors.wrongCredentials', null]);
    const answers = await Promise.all([withCode(), withCode()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  });

  test('get no new guesses at a code by showing the password again', async () => {
    const { from, form, now } = await enrolled();
    for (let tries = 0; tries < 10; tries += 1) {
      expect((await from.send('createToken', form)).error).toBe('errors.totpNeeded');
      await from.send('createToken', { ...form, totp: 'wrong' });
    }
    advance(MINUTE);
    expect((await from.send('signIn', { ...form, totp: now() })).error).toBe('errors.signInLocked');
  });

  test('get twenty guesses a day at a code, from however many addresses', async () => {
    const { staff, form, now } = await enrolled();
    for (let tries = 0; tries < 20; tries += 1) {
      advance(16 * MINUTE);
      const guessed = await newVisitor().send('createToken', { ...form, totp: 'wrong' });
      expect(guessed.error).toBe('errors.wrongTotp');
    }
    const right = await newVisitor().send('createToken', { ...form, totp: now() });
    expect(right.error).toBe('errors.codesLocked');
    const { password } = await (await newStaff()).get('resetStaffPassword', { id: staff.id });
    await newVisitor().get('createToken', { ...form, password, totp: now() });
  });

  test('count as having an authenticator only once they have used it', async () => {
    const [{ staff }, begun] = [await enrolled(), await newStaff()];
    await newVisitor().send('signIn', { account: begun.account, password: PASSWORD });
    const { rows } = await staff.get('listStaff', {});
    const has = ({ id }) => rows.find((row) => row.id === id)!.hasSecondFactor;
    expect([has(staff), has(begun)]).toEqual([true, false]);
  });

  test('are sent no code, and cannot confirm a QR code', async () => {
    const [from, staff, phone] = [newVisitor(), await newStaff(), newPhone()];
    await db.updateTable('users').set({ phone }).where('id', '=', staff.id).execute();
    await from.get('sendCheckCode', { purpose: 'signIn', phone });
    await from.get('sendCheckCode', { purpose: 'resetPassword', account: staff.account });
    expect(sent.filter(({ to }) => to === phone)).toEqual([]);
    const { code } = await showQr(from);
    expect((await staff.send('confirmQrSignIn', { code })).status).toBe(403);
  });

  test('change their password, and are recovered by the operator', async () => {
    const { from, staff, form, now } = await enrolled();
    await staff.get('changePassword', { password: PASSWORD, ...NEW });
    const changed = await from.send('createToken', { ...form, password: NEW.newPassword });
    expect(changed.error).toBe('errors.totpNeeded');

    const context = { db, now: advance(MINUTE) };
    const password = await recoverStaff(context, staff.account);
    expect(await isLive(staff)).toBe(false);
    const lostPhone = await from.send('createToken', { ...form, password, totp: now() });
    expect(lostPhone).toMatchObject({ status: 422, data: { enrolment: {} } });
    const totp = URI.parse(lostPhone.data.enrolment.link).generate({ timestamp: +clock.now });
    await from.get('createToken', { ...form, password, totp });
    await expect(recoverStaff(context, (await newMember()).account)).rejects.toThrow(
      'No member of staff',
    );
  });
});

test('codes are forgotten once they are over, and enrolled secrets are not', async () => {
  const from = newVisitor();
  await Promise.all([readPicture(from), showQr(from), mobileCode(from, await newMember())]);
  const rows = async (table) => (await db.selectFrom(table).selectAll().execute()).length;
  const tables = ['codes', 'imageCodes', 'qrSignIns', 'secondFactors'];
  await from.send('signIn', { account: (await newStaff()).account, password: PASSWORD });
  const enrolled = db.selectFrom('secondFactors').selectAll().where('lastStep', 'is not', null);
  const kept = (await enrolled.execute()).length;
  const before = await Promise.all(tables.map(rows));
  expect([...before, kept]).not.toContain(0);
  advance(DAY);
  await transact(forgetOldCodes);
  expect(await Promise.all(tables.map(rows))).toEqual([0, 0, 0, kept]);
});
