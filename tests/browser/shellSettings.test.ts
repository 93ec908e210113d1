import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { findFaults } from '../support/browser/findFaults.ts';
import { setUpOffice } from '../support/browser/office/setUpOffice.ts';
import { settled, submitLogin, visit } from '../support/browser/pages.ts';
import { PC, PHONE, TABLET } from '../support/browser/setUpBrowser.ts';
import { button, choose, fromUserMenu, menuOf, tabsOf } from '../support/browser/shell.ts';

const { arrive, enter } = setUpOffice();
const themeOf = (page: Page) => page.locator('.rattan').getAttribute('data-theme');
const languageOf = (page: Page) => page.locator('html').getAttribute('lang');

test('?lang= selects and stores a language, and only its texts are fetched', async () => {
  const { page, office } = await arrive({ variant: { hasSessions: false } });
  const { texts } = await (await fetch(`${office.url}ui/site.json`)).json();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page, 'notes?lang=ja-JP');
  expect([page.url(), await page.title()]).toEqual([`${office.url}notes`, 'メモ - Office']);

  await visit(page, 'notes?lang=nonsense!');
  expect(await languageOf(page)).toBe('ja');
  expect(fetched).toContain(`${office.url}ui/${texts.ja}`);
  expect(fetched).not.toContain(`${office.url}ui/${texts.en}`);
});

test('a change of language reaches the kept menu, and loses nothing that was typed', async () => {
  const { page } = await enter('write');
  await page.getByLabel('Text').fill('A draft');
  const reread = page.waitForResponse('**/api/notes');
  await button(page, 'Language').click();
  await button(page, '日本語').click();
  await page.getByRole('link', { name: 'メモ' }).waitFor();
  await reread;
  expect(await languageOf(page)).toBe('ja');
  expect(await page.getByLabel('Text').inputValue()).toBe('A draft');
});

test('night mode follows the device until she chooses, and her choices are kept', async () => {
  const { page } = await enter('home', { colorScheme: 'dark' });
  expect(await themeOf(page)).toBe('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('.rattan[data-theme=light]').waitFor();

  await fromUserMenu(page, 'Language and appearance');
  await page.getByLabel('Dark').check();
  await page.getByLabel('Another colour').fill('#ffee00');
  await visit(page, 'write');
  expect(await themeOf(page)).toBe('dark');
  const colours = await button(page, 'Save').evaluate((save) => {
    const { color, backgroundColor } = getComputedStyle(save);
    return [color, backgroundColor];
  });
  expect(colours).toEqual(['rgb(0, 0, 0)', 'rgb(255, 238, 0)']);
  await button(page, 'Night mode').click();
  expect(await themeOf(page)).toBe('light');
  expect(await findFaults(page)).toEqual([]);
});

test('clearing the cache keeps the sign-in and the keys of unsettled calls', async () => {
  const { page, office } = await enter('notes');
  await choose(page, 'Home');
  await page.evaluate(() => {
    for (const key of ['rattan.attempt.x', 'rattan.columns.x', 'theirs'])
      sessionStorage.setItem(key, '1');
  });
  await office.publish({ hasNews: true });
  await fromUserMenu(page, 'Clear cache');
  await page.getByText('The cache has been cleared.').waitFor();
  await menuOf(page).getByText('News').waitFor();
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home']);
  const keys = await page.evaluate(() => Object.keys(sessionStorage));
  expect(keys).toEqual(expect.arrayContaining(['rattan.attempt.x', 'theirs']));
  expect(keys).not.toContain('rattan.columns.x');
});

test('it works where storage is forbidden and there is no WebCrypto', async () => {
  const { page } = await arrive();
  await page.addInitScript(() => {
    Reflect.deleteProperty(Crypto.prototype, 'subtle');
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Forbidden', 'SecurityError');
        },
      });
    }
  });
  await visit(page, 'notes');
  await submitLogin(page, 'ada');
  expect(await (await settled(page)).innerText()).toContain('Memo 1');
});

test.each([
  { viewport: PC, colorScheme: 'light' as const, opener: 'Tab actions' },
  { viewport: TABLET, colorScheme: 'dark' as const, opener: 'Menu' },
  { viewport: PHONE, colorScheme: 'dark' as const, opener: 'More' },
])(
  'its screens are accessible at $viewport.width px, $colorScheme',
  async ({ opener, ...options }) => {
    const { page } = await arrive(options);
    await visit(page, 'nowhere');
    expect(await findFaults(page)).toEqual([]);
    await submitLogin(page, 'ada');
    await settled(page, 'error');
    for (const open of [
      () => button(page, opener).click(),
      () => button(page, 'User menu: ada').click(),
      () => button(page, 'Search the menu').click(),
      () => fromUserMenu(page, 'Language and appearance'),
    ]) {
      await open();
      expect(await findFaults(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
  },
);
