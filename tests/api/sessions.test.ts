import { expect, test } from 'vitest';
import { forgetOldSessions } from '../../src/server/auth/sessions.ts';
import { DAY, HOUR, MINUTE } from '../../src/server/time/Clock.ts';
import { PASSWORD, startTestServer } from '../support/server/startTestServer.ts';

const { db, visitor, advance, transact, newMember } = await startTestServer();

const CLEARED = /^rattan_session=;.*Max-Age=0/;
const codeOf = async (caller) => (await caller.send('getUserBaseInfo')).code;

async function openBrowser({ remember = false, from = visitor } = {}) {
  const { account } = await newMember();
  const { data, headers } = await from.send('signIn', { account, password: PASSWORD, remember });
  const setCookie = headers.get('set-cookie')!;
  const key = { Authorization: `Bearer ${data.sessionKey}` };
  const cookie = { Cookie: setCookie.split(';')[0] };
  return { browser: visitor.with({ ...key, ...cookie }), key, cookie, setCookie, ...data };
}

test('a browser needs both its key and its cookie', async () => {
  const { browser, key, cookie, setCookie, sessionKey } = await openBrowser();
  const other = await openBrowser();
  expect(setCookie).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect(setCookie).not.toMatch(/Max-Age|Expires/);

  expect(await codeOf(browser)).toBe(1);
  expect(await codeOf(visitor.with(key))).toBe(-100);
  expect(await codeOf(visitor.with(cookie))).toBe(-100);
  expect(await codeOf(browser.with(other.cookie))).toBe(-100);
  expect(await visitor.with(cookie).raw(`/system/dic/list?sessionKey=${sessionKey}`)).toMatchObject(
    {
      status: 401,
      code: -100,
    },
  );
});

test('a program needs only its key, and may type the account any way', async () => {
  const { account } = await newMember();
  const program = await visitor.signIn(` ｍ${account.slice(1)} `, PASSWORD);
  expect(await program.get('getUserBaseInfo')).toMatchObject({
    loginId: account,
    role: 'member',
    infoLevel: 'Gold',
  });
});

test('a session ends after two idle hours, and its cookie is cleared', async () => {
  const { browser } = await openBrowser();
  for (let round = 0; round < 3; round += 1) {
    advance(2 * HOUR - MINUTE);
    expect(await codeOf(browser)).toBe(1);
  }
  advance(2 * HOUR);
  const answer = await browser.send('getUserBaseInfo');
  expect(answer).toMatchObject({ status: 401, code: -200, error: 'errors.sessionExpired' });
  expect(answer.headers.get('set-cookie')).toMatch(CLEARED);
});

test('a remembered session lasts 24 hours, idle or not, and is forgotten a week later', async () => {
  const { browser, setCookie } = await openBrowser({ remember: true });
  expect(setCookie).toContain('Max-Age=86400');
  advance(DAY - MINUTE);
  expect(await codeOf(browser)).toBe(1);
  advance(MINUTE);
  await transact(forgetOldSessions);
  expect(await codeOf(browser)).toBe(-200);
  advance(8 * DAY);
  await transact(forgetOldSessions);
  expect(await codeOf(browser)).toBe(-100);
});

test('signing out ends the session and clears the cookie', async () => {
  const { browser } = await openBrowser();
  expect((await browser.send('signOut')).headers.get('set-cookie')).toMatch(CLEARED);
  const after = await browser.send('getUserBaseInfo');
  expect(after.code).toBe(-100);
  expect(after.headers.get('set-cookie')).toMatch(CLEARED);
});

test('a new sign-in ends the browser’s old session, whose late calls leave the new cookie alone', async () => {
  const old = await openBrowser();
  const fresh = await openBrowser({ from: visitor.with(old.cookie) });
  expect(await codeOf(old.browser)).toBe(-100);

  const late = await old.browser.with(fresh.cookie).send('getUserBaseInfo');
  expect(late.code).toBe(-100);
  expect(late.headers.get('set-cookie')).toBeNull();
});

test('the right password starts the count again', async () => {
  const { account } = await newMember();
  const guess = (password) => visitor.send('createToken', { account, password });
  for (let tries = 0; tries < 9; tries += 1) await guess('wrong');
  await guess(PASSWORD);
  await guess('wrong');
  expect((await guess(PASSWORD)).code).toBe(1);
});

test('the database holds no key, cookie or password', async () => {
  const { sessionKey, cookie } = await openBrowser();
  await visitor.send('signIn', { account: PASSWORD, password: 'typed in the wrong field' });
  let stored = '';
  for (const table of ['users', 'sessions', 'attempts', 'log']) {
    const rows = await db.selectFrom(table).selectAll().execute();
    stored += rows.flatMap(Object.values).join(' ');
  }
  expect(stored).toContain('$argon2id$');
  for (const secret of [sessionKey, cookie.Cookie.split('=')[1], PASSWORD]) {
    expect(stored.toLowerCase()).not.toContain(secret.toLowerCase());
  }
});
