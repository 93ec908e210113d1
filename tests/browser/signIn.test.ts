import { TOTP } from 'otpauth';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../src/server/demo/people.ts';
import { submitLogin, visit } from '../support/browser/pages.ts';
import { PC, PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';
import { PASSWORD, startTestServer } from '../support/server/startTestServer.ts';

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const real = await startTestServer();
const { db } = platform;

const REFUSED = /status of 4(00|01|22)/;
const signedInAs = async (page: Page) => {
  await page.locator('.rt-shell').waitFor();
  return page.evaluate(() => localStorage.getItem('rattan.session'));
};

async function codeSentTo(recipient: string): Promise<string> {
  await platform.delivery.settled();
  const sent = db.selectFrom('outbox').select('text').where('recipient', '=', recipient);
  return /\d{6}/.exec((await sent.orderBy('id', 'desc').executeTakeFirstOrThrow()).text)![0];
}

/** Presses Enter in a form, and waits for the server's answer to have been taken in. */
async function enter(page: Page): Promise<void> {
  await Promise.all([page.waitForResponse(/doCheckLogin/), page.keyboard.press('Enter')]);
  await page.locator('[type=submit][aria-busy]').waitFor({ state: 'detached' });
}

describe.each([
  ['a PC', PC, 'M100003', '+60120000003'],
  ['a phone', PHONE, 'M100004', '+60120000004'],
])('on %s', (_, viewport, account, phone) => {
  const openLogin = async () => {
    const page = await openWindow({ baseURL: url, viewport, expected: REFUSED });
    await visit(page, '/login?lang=en');
    return page;
  };

  it('a password signs in, with the image code after three failures', async () => {
    const page = await openLogin();
    await page.getByLabel('Account').fill(account);
    for (const wrong of ['one', 'two', 'three']) {
      expect(await page.getByLabel('Image code').count()).toBe(0);
      await page.locator('[autocomplete=current-password]').fill(wrong);
      await enter(page);
    }
    await page.getByRole('img', { name: /Five digits/ }).waitFor();
    const newest = db.selectFrom('imageCodes').select('code').orderBy('expiresAt', 'desc');
    await page.getByLabel('Image code').fill((await newest.executeTakeFirstOrThrow()).code);
    await submitLogin(page, account);
    expect(await signedInAs(page)).toContain(account);
  });

  it('a code from a text message signs in', async () => {
    const page = await openLogin();
    await page.getByRole('tab', { name: 'Mobile' }).click();
    await page.getByLabel('Mobile number').fill(phone.replace('+6', ''));
    await page.getByRole('button', { name: /code/i }).click();
    await page.locator('[autocomplete=one-time-code]:focus').waitFor();
    await page.keyboard.type(await codeSentTo(phone));
    await page.keyboard.press('Enter');
    expect(await signedInAs(page)).toContain(account);
  });

  it('a QR code signs in once a phone has confirmed it', async () => {
    const page = await openLogin();
    const shown = page.waitForResponse(/getQrCode/);
    await page.getByRole('tab', { name: 'QR code' }).click();
    const { link } = (await (await shown).json()).data;
    await page.getByRole('img', { name: 'QR code for signing in' }).waitFor();

    // She is not signed in there yet, and comes back to the question afterwards.
    const scanner = await openWindow({ baseURL: url, viewport: PHONE });
    await visit(scanner, `${link}?lang=en`);
    await submitLogin(scanner, account);
    await scanner.getByText('Chrome on').waitFor();
    await button(scanner, 'Sign it in').click();
    expect(await signedInAs(page)).toContain(account);
  });
});

it('a forgotten password is reset, and switching account resets every tab', async () => {
  const page = await openWindow({ baseURL: url, expected: REFUSED });
  await visit(page, '/reset_password?lang=en');
  await page.getByLabel('Member number').fill('m100005');
  await page.getByRole('button', { name: /code/i }).click();
  await page.locator('[autocomplete=one-time-code]:focus').waitFor();
  await page.keyboard.type(await codeSentTo('+60120000005'));
  await page.getByLabel('New sign-in password').fill('Orchid-in-May');
  await page.getByLabel('Confirm sign-in password').fill('Orchid-in-May');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/login/);
  await submitLogin(page, 'M100005', 'Orchid-in-May');

  const tab = await page.context().newPage();
  await visit(tab, '/notices');
  await button(await visit(page, '/security'), 'Switch account').click();
  await page.locator('[autocomplete=username]').fill('M100002');
  await page.locator('[autocomplete=current-password]').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  for (const one of [page, tab]) {
    await one.getByRole('button', { name: /^User menu.*Tan Wei Ling/ }).waitFor();
    expect(new URL(one.url()).pathname).toBe('/dashboard');
  }
});

it('staff outside a demo enrol an authenticator before they get in', async () => {
  const { account } = await real.newStaff();
  const page = await openWindow({ baseURL: real.url, expected: REFUSED });
  await visit(page, '/login?lang=en');
  await page.getByLabel('Account').fill(account);
  await page.locator('[autocomplete=current-password]').fill(PASSWORD);
  await enter(page);

  await page.locator('.rt-qr').waitFor();
  const secret = (await page.getByText(/^([A-Z2-7]{4} ?){8}$/).innerText()).replaceAll(' ', '');
  const totp = new TOTP({ secret }).generate({ timestamp: +real.clock.now });
  await page.getByLabel('Authenticator code').fill(totp);
  await page.keyboard.press('Enter');
  expect(await signedInAs(page)).toContain(account);
});
