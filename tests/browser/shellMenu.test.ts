import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { setUpOffice } from '../support/browser/office/setUpOffice.ts';
import { settled, submitLogin, visit } from '../support/browser/pages.ts';
import { PHONE, TABLET } from '../support/browser/setUpBrowser.ts';
import { button, choose, fromUserMenu, menuOf } from '../support/browser/shell.ts';

const { enter } = setUpOffice();
const entries = (page: Page) => menuOf(page).locator('a > span').allInnerTexts();
const keptMenu = () =>
  Object.entries(sessionStorage).find(([key]) => key.startsWith('rattan.menu'))?.[1];
const DEFAULT_MENU = ['Home', 'Notes', 'Write', 'Help', 'Map'];

async function serveMenu(page: Page, menu: object[]) {
  await page.route('**/api/menu', (route) => route.fulfill({ json: { menu } }));
  await page.reload();
}

test.each(['safe', 'nowhere/at/all', '/office//example.com'])(
  '%s is a 404 with a way home',
  async (address) => {
    const { page } = await enter('home');
    expect(await entries(page)).toEqual(DEFAULT_MENU);
    await page.goto(address);
    expect(await (await settled(page, 'error')).innerText()).toContain('does not exist');
    expect(await page.title()).toBe('Page not found - Office');
    await button(page, 'Go to the home page').click();
    await page.waitForURL('home');
  },
);

test('the menu is kept, encrypted, until the login page; without it the default menu serves', async () => {
  const { page } = await enter('home', { expected: /ERR_FAILED/ });
  await page.waitForFunction(keptMenu);
  const before: string = await page.evaluate(keptMenu);
  await serveMenu(page, [{ path: '/home', page: 'notes', meta: { title: 'From the server' } }]);
  await page.getByText('Memo 1', { exact: true }).waitFor();
  await expect.poll(() => page.evaluate(keptMenu), { timeout: 30_000 }).not.toBe(before);
  expect(await page.evaluate(keptMenu)).not.toContain('From the server');

  await page.route('**/api/menu', (route) => route.abort());
  await visit(page, 'home');
  expect(await entries(page)).toEqual(['From the server']);

  await visit(page, 'login');
  expect(await page.evaluate(keptMenu)).toBeUndefined();
  await submitLogin(page, 'ada');
  expect(await entries(page)).toEqual(DEFAULT_MENU);
});

test('a page added on the server appears at the next sign-in, with no reload', async () => {
  const { page, office } = await enter('home');
  await office.publish({ hasNews: true });
  await fromUserMenu(page, 'Sign out');
  await submitLogin(page, 'ada');
  expect(await (await choose(page, 'News')).getByRole('heading').innerText()).toBe('News');
});

test('a link opens a new window, and a frame is sandboxed', async () => {
  const { page } = await enter('map');
  await page.frameLocator('iframe').getByText('Far away').waitFor();
  expect(await page.locator('iframe').getAttribute('sandbox')).not.toMatch(/same-origin|top-nav/);

  const opening = page.context().waitForEvent('page');
  await menuOf(page).getByText('Help').click();
  const opened = await opening;
  await opened.getByText('Far away').waitFor();
  expect(await opened.evaluate(() => opener)).toBeNull();
});

test('a server cannot make the menu run a script or frame a stranger', async () => {
  const { page } = await enter('map');
  await serveMenu(page, [
    { path: 'javascript:void 0', meta: { title: 'Script', type: 'link' } },
    { path: '/map', page: 'http://127.0.0.1:9/', meta: { title: '<b>Map</b>', type: 'iframe' } },
  ]);
  await page.getByText('http://127.0.0.1:9 is not among the trusted hosts.').waitFor();
  expect(await entries(page)).toEqual(['<b>Map</b>']);
  expect(await page.locator('iframe').count()).toBe(0);
});

test('the menu is searched from the keyboard, and waits for a composition to end', async () => {
  const { page } = await enter('home');
  const options = () => page.getByRole('option').locator('span').allInnerTexts();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('ＷＯＲＫ');
  expect(await options()).toEqual(['Notes', 'Write']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL('write');

  await button(page, 'Search the menu').click();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'めも', selectionStart: 2, selectionEnd: 2 });
  await page.getByRole('combobox').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  expect(await options()).toEqual(DEFAULT_MENU);
  await input.send('Input.insertText', { text: 'メモ' });
  await page.getByText('No page matches').waitFor();
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Search the menu');
});

test.each([
  { viewport: TABLET, opener: 'Menu' },
  { viewport: PHONE, opener: 'More' },
])('at $viewport.width px the menu opens over the page', async ({ viewport, opener }) => {
  const { page } = await enter('home', { viewport });
  expect(await menuOf(page).count()).toBe(0);
  await button(page, opener).click();
  await choose(page, 'Write');
  expect(await menuOf(page).count()).toBe(0);
  expect(page.url()).toMatch(/write$/);
});
