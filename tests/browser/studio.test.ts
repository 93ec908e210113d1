import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { findFaults } from '../support/browser/findFaults.ts';
import { openPage, settled, signIn, submitLogin, visit } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser, type WindowOptions } from '../support/browser/setUpBrowser.ts';
import { button, choose, fromUserMenu, menuOf } from '../support/browser/shell.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const server = await startDemoServer();

async function enter(account: string, address?: string, options: WindowOptions = {}) {
  const page = await openWindow({ baseURL: server.url, ...options });
  await signIn(page, account);
  if (address) await visit(page, address);
  return page;
}

const editorOf = (id: string) => `/studio/pages/${encodeURIComponent(id)}`;
const source = (page: Page) => page.getByRole('textbox', { name: 'Source' });
const preview = (page: Page) => page.getByRole('group', { name: 'Preview' });
const dialog = (page: Page) => page.getByRole('dialog');

async function write(page: Page, text: string) {
  await source(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function pick(page: Page, label: RegExp, option: string) {
  const control = dialog(page).getByRole('combobox', { name: label });
  await control.fill(option);
  await page.getByRole('option', { name: option }).first().click();
}

async function saveAndPublish(page: Page) {
  await button(page, 'Save draft').click();
  await page.getByText('The draft is saved.').first().waitFor();
  await button(page, 'Publish').click();
  await dialog(page).locator('ins').first().waitFor();
  await button(page, 'Publish now').click();
  await dialog(page).waitFor({ state: 'detached' });
}

test('an administrator publishes a page and a menu item, and a member sees it at her next sign-in', async () => {
  const member = await enter('M100002');
  await fromUserMenu(member, 'Sign out');
  await member.waitForURL('/login');

  const admin = await enter('admin', '/studio/pages');
  await button(admin, 'New page').click();
  await pick(admin, /^Operation/, 'listMovements');
  await dialog(admin).getByLabel('Page ID').fill('wallet/latest');
  const titles = {
    'Simplified Chinese': '最新积分',
    'Traditional Chinese': '最新點數',
    English: 'Latest points',
    Japanese: '最新のポイント',
  };
  for (const [label, title] of Object.entries(titles))
    await dialog(admin).getByLabel(label).fill(title);
  await button(admin, 'Start the draft').click();
  await preview(admin).getByRole('heading', { name: 'Latest points' }).waitFor();
  await preview(admin).locator('tbody tr').first().waitFor();

  await write(
    admin,
    'title: title\nbody:\n  - list:\n      call: listMovements\n      columns: { cause: {}, amount: {} }\n',
  );
  await expect.poll(() => preview(admin).locator('thead th').count(), { timeout: 30_000 }).toBe(2);
  expect(await findFaults(admin)).toEqual([]);
  await saveAndPublish(admin);

  await choose(admin, 'Menu items');
  await button(admin, 'New item').click();
  await pick(admin, /^Page/, 'wallet/latest');
  await dialog(admin).getByLabel('Route').fill('/latest');
  await button(dialog(admin), 'Save').click();
  await admin.getByRole('cell', { name: '/latest', exact: true }).waitFor();

  // Her window has been open all along.
  await submitLogin(member, 'M100002');
  const opened = await choose(member, 'Latest points');
  expect(await opened.locator('thead th').count()).toBe(2);
  expect(await opened.locator('tbody').innerText()).toContain('Grant');
  await visit(member, '/latest?lang=ja');
  expect(await member.title()).toContain('最新のポイント');
  expect(await menuOf(admin).getByText('Latest points').count()).toBe(0);
});

test('the editor completes, marks problems at their lines, and heeds only the newest check', async () => {
  const page = await enter('admin', editorOf('admin/log'));
  await write(page, 'title: ui.view\nbody:\n  - list:\n      call: listL');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: /^listLog/ }).click();
  await page.keyboard.insertText('\n      columns:\n        sub');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: 'subject' }).click();
  await preview(page).getByRole('columnheader', { name: 'Subject' }).waitFor();

  await page.keyboard.insertText('\n        actr:');
  await button(page, 'Line 7').waitFor();
  expect(await page.locator('.cm-lintRange-error').allInnerTexts()).toEqual(['actr:']);
  await page.getByText('This is the last version that passed').waitFor();
  expect(await button(page, 'Publish').isDisabled()).toBe(true);
  expect(await openPage(page).getAttribute('data-page-state')).toBe('ready');

  const held = page.waitForRequest(/checkPage/);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/checkPage/, (route) => released.then(() => route.continue()), { times: 1 });
  await write(page, 'title: slow.answer\nbody: []');
  await held;
  await write(page, 'title: ui.add\nbody: []');
  await page.getByText('The page passes the check.').waitFor();
  release();
  await page.unrouteAll({ behavior: 'wait' });
  await preview(page).getByRole('heading', { name: 'Add' }).waitFor();
  expect(await page.getByText('slow.answer').count()).toBe(0);
});

test('nothing that is done in the preview is real', async () => {
  const page = await enter('admin', editorOf('home/notices'), { expected: /ExpressionError/ });
  const calls = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'fetch') calls.add(new URL(request.url()).pathname);
  });
  await write(
    page,
    `title: ui.view
body:
  - form: { call: saveDictionary, fields: { name: {} }, then: { notify: ui.done } }
  - actions:
      - { label: ui.close, signOut: true, then: { go: /log } }
      - { label: ui.next, signIn: { key: "'other'" }, then: { notify: ui.yes } }
  - text: { value: "'a' * len(device.platform)" }
`,
  );
  await preview(page).getByLabel('Name').fill('unreal');
  await page.keyboard.press('Enter');
  await page.getByText('Operation succeeded.').waitFor();
  await button(preview(page), 'Next').click();
  await button(preview(page), 'Close').click();
  await page.getByText('The real page would now open /log.').waitFor();

  expect([...calls].sort()).toEqual([
    '/app/studioService/checkPage.do',
    '/app/studioService/mockCall.do',
  ]);
  await preview(page).getByRole('alert').waitFor();
  expect(await openPage(page).getAttribute('data-page-state')).toBe('ready');
  const other = await page.context().newPage();
  expect(await (await visit(other, '/studio/dictionaries')).innerText()).not.toContain('unreal');
});

test('an editor who was overtaken is told by whom, keeps her text, and can then roll back', async () => {
  const first = await enter('admin', editorOf('admin/audit'));
  const second = await enter('admin', editorOf('admin/audit'), { expected: /status of 409/ });
  await write(second, 'title: ui.edit\nbody: []');
  await second.getByRole('heading', { name: 'Edit', exact: true }).waitFor();
  await write(first, 'title: ui.add\nbody: []');
  await saveAndPublish(first);

  await button(second, 'Save draft').click();
  await second.getByText(/\w has changed this since you opened it/).waitFor();
  expect(await source(second).innerText()).toContain('ui.edit');
  await second.getByRole('tab', { name: 'Unsaved changes' }).click();
  await second.locator('del', { hasText: 'title: ui.add' }).waitFor();
  await second.getByLabel('Replace their version with mine').check();
  await saveAndPublish(second);

  await button(second, 'History').click();
  await button(second, 'Roll back to this').click();
  await dialog(second).locator('ins', { hasText: 'title: ui.add' }).waitFor();
  await button(second, 'Publish now').click();
  await second.getByText('Rolled back').waitFor();
  expect(await (await visit(second, '/audit')).getByRole('heading').innerText()).toBe('Add');
});

test('a dictionary is made on a phone, where every screen of the studio fits', async () => {
  const page = await enter('admin', '/studio/dictionaries', { viewport: PHONE });
  await button(page, 'New dictionary').click();
  await dialog(page).getByLabel('Name').fill('deliveryWay');
  await page.keyboard.press('Enter');
  await button(page, 'New value').click();
  for (const label of [
    'Value',
    'Simplified Chinese',
    'Traditional Chinese',
    'English',
    'Japanese',
  ]) {
    await dialog(page).getByLabel(label).fill('post');
  }
  await button(dialog(page), 'Save').click();
  await button(page, 'Add a child').waitFor();
  await settled(page);
  expect(await findFaults(page)).toEqual([]);

  for (const address of ['/studio/pages', '/studio/menu', editorOf('wallet/withdrawal')]) {
    await visit(page, address);
    expect(await findFaults(page), address).toEqual([]);
  }
});
