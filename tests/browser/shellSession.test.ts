import { expect, test } from 'vitest';
import { setUpOffice } from '../support/browser/office/setUpOffice.ts';
import { openPage, settled, submitLogin, visit } from '../support/browser/pages.ts';
import { button, choose, fromUserMenu, menuOf, tabsOf } from '../support/browser/shell.ts';

const { arrive, enter } = setUpOffice();

test('a visitor signs in on the way to her page, and signing out leaves nothing behind', async () => {
  const { page, office } = await arrive();
  await visit(page, 'notes/7?from=mail');
  expect(page.url()).toBe(`${office.url}login`);
  expect(await page.title()).toBe('Sign in - Office');

  await submitLogin(page, 'ada');
  expect(await (await settled(page)).innerText()).toContain('7');
  expect(page.url()).toBe(`${office.url}notes/7?from=mail`);

  await fromUserMenu(page, 'Sign out');
  await page.waitForURL('login');
  expect(office.sessions.size).toBe(0);
  expect(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))).toEqual(
    [],
  );
  await submitLogin(page, 'ada');
  expect(page.url()).toBe(`${office.url}home`);
});

test('a public page has its own frame for a visitor, and the layout for a user', async () => {
  const { page } = await arrive();
  await visit(page, 'thanks');
  expect(await menuOf(page).count()).toBe(0);
  await page.getByRole('link', { name: 'Click to log in' }).click();
  await submitLogin(page, 'ada');

  await visit(page, 'thanks');
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home', 'Thanks']);
  await choose(page, 'Home');
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home']);
});

test('a session ends with the browser, or after a day if it is remembered', async () => {
  const { page } = await enter('home');
  await visit(page, 'notes');
  expect(page.url()).toMatch(/notes$/);
  // Closing a browser drops the cookies that have no date, and keeps local storage.
  await page.context().clearCookies();
  await visit(page, 'notes');
  expect(page.url()).toMatch(/login$/);

  await page.getByLabel('Remember').check();
  await submitLogin(page, 'ada');
  await page.context().clearCookies();
  await page.clock.setSystemTime(Date.now() + 23 * 3_600_000);
  await visit(page, 'notes');
  expect(page.url()).toMatch(/notes$/);
  await page.clock.setSystemTime(Date.now() + 25 * 3_600_000);
  await visit(page, 'notes');
  expect(page.url()).toMatch(/login$/);
});

test('browser tabs share a session, and another account resets them all', async () => {
  const { page } = await enter('write');
  await page.getByLabel('Text').fill('Only for Ada');
  const other = await page.context().newPage();
  await visit(other, 'notes');
  expect(other.url()).toMatch(/notes$/);

  await visit(other, 'login');
  await submitLogin(other, 'boss');
  await button(page, 'User menu: boss').waitFor();
  await settled(page);
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home']);
  expect(await page.getByLabel('Text').count()).toBe(0);
  await choose(page, 'Safe');

  await fromUserMenu(other, 'Sign out');
  await page.waitForURL('login');
});

test('an expired session is announced once, and she comes back to her page', async () => {
  const { page, office } = await enter('write', { expected: /status of 401/ });
  await page.getByLabel('Text').fill('A draft');
  office.sessions.clear();
  await button(page, 'Save').click();
  const dialog = page.getByRole('dialog', { name: 'Signed out' });
  await button(dialog, 'Cancel').click();
  expect(await page.getByLabel('Text').inputValue()).toBe('A draft');

  await menuOf(page).getByRole('link', { name: 'Notes' }).click();
  await settled(page, 'error');
  expect(await dialog.count()).toBe(0);
  await button(page, 'Sign in again').click();
  await submitLogin(page, 'ada');
  expect(await (await settled(page)).innerText()).toContain('Memo 1');
});

test('a form comes back after she signs in again, so she is not told that it will be lost', async () => {
  const { page, office } = await enter('write', { expected: /status of 401/ });
  await page.getByLabel('Text').fill('A draft');
  office.sessions.clear();
  await button(page, 'Save').click();
  const dialog = page.getByRole('dialog', { name: 'Signed out' });
  expect(await dialog.innerText()).not.toContain('will be lost');
  await button(dialog, 'Sign in again').click();
  await submitLogin(page, 'ada');
  expect(await page.getByLabel('Text').inputValue()).toBe('A draft');
});

test('a session found expired at the start does not lead someone else to that page', async () => {
  const { page, office } = await enter('notes', { expected: /status of 401/ });
  office.sessions.clear();
  await page.reload();
  await button(page.getByRole('dialog'), 'Sign in again').click();
  await submitLogin(page, 'boss');
  expect(page.url()).toBe(`${office.url}home`);
});

test('signing in again from another tab rescues a form', async () => {
  const { page, office } = await enter('write', { expected: /status of 401/ });
  await page.getByLabel('Text').fill('A draft');
  office.sessions.clear();
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor();

  const other = await page.context().newPage();
  await visit(other, 'login');
  await submitLogin(other, 'ada');
  await button(page, 'Save').click();
  await expect.poll(() => office.notes.at(-1)?.text, { timeout: 30_000 }).toBe('A draft');
});

test('if the server will not say who she is, she can try again', async () => {
  const { page } = await enter('notes', { expected: /ERR_FAILED/ });
  await page.route('**/api/me', (route) => route.abort());
  await page.reload();
  expect(await (await settled(page, 'error')).innerText()).toContain('did not respond');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await openPage(page).getByText('Memo 1', { exact: true }).waitFor();
});

test('a project without sessions opens at once, with its own menu', async () => {
  const { page, office } = await arrive({ variant: { hasSessions: false } });
  await visit(page, './');
  expect(page.url()).toBe(`${office.url}home`);
  await choose(page, 'Notes');
  await button(page, 'User menu').click();
  await page.getByText('Version 2.5.0').waitFor();
  expect(await button(page, 'Sign out').count()).toBe(0);
});
