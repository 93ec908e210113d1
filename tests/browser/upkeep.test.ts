import { expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../src/server/demo/people.ts';
import { openPage, signIn, visit } from '../support/browser/pages.ts';
import { field } from '../support/browser/registration.ts';
import { setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { Api } from '../support/server/Api.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const admin = await new Api(url, platform.project.contract).signIn('admin', DEMO_PASSWORD);

async function officeAt(route) {
  const page = await openWindow({ baseURL: url });
  await signIn(page, 'admin');
  await visit(page, route);
  return page;
}
const dialog = (page) => page.locator('[role=dialog], [role=alertdialog]').last();
const row = (page, words) => openPage(page).getByRole('row').filter({ hasText: words });
const confirm = (page) => button(dialog(page), 'Confirm').click();
const saved = (page) => page.getByText('Operation succeeded.').waitFor();

async function fillNames(page, name) {
  const boxes = dialog(page).getByRole('group', { name: /^Name/ }).getByRole('textbox');
  await boxes.first().waitFor();
  for (const box of await boxes.all()) await box.fill(name);
}

test('a category is added, renamed and deleted', async () => {
  const page = await officeAt('/productList');
  await page.getByRole('tab', { name: 'Categories' }).click();
  await button(page, 'Add category').click();
  await fillNames(page, 'Gifts');
  await button(dialog(page), 'Save').click();
  await button(row(page, 'Gifts'), 'Edit').click();
  await fillNames(page, 'Hampers');
  await page.keyboard.press('Enter');
  await button(row(page, 'Hampers'), 'Delete').click();
  expect(await row(page, 'Gifts').count()).toBe(0);
  await confirm(page);
  await row(page, 'Hampers').waitFor({ state: 'detached' });
});

test('freight is saved, and an emptied threshold means never', async () => {
  const before = await admin.get('getFreight');
  const page = await officeAt('/productList');
  await page.getByRole('tab', { name: 'Freight' }).click();
  const west = page.getByRole('group', { name: 'West Malaysia' });
  await west.getByLabel('Standard freight').fill('9.5');
  await west.getByLabel('Free from').clear();
  await button(openPage(page), 'Save').click();
  await saved(page);
  const after = await admin.get('getFreight');
  expect(after).toMatchObject({ west: 9.5, east: before.east, eastFreeFrom: before.eastFreeFrom });
  expect(after.westFreeFrom ?? null).toBeNull();
});

test('stock is adjusted, and its movements say why', async () => {
  const stock = async () => (await admin.get('listStock', { search: 'Bentong' })).rows[0].stock;
  const before = await stock();
  const page = await officeAt('/stock');
  await field(page, 'Search').fill('Bentong');
  await page.keyboard.press('Enter');
  await button(row(page, 'Bentong'), 'Adjust').click();
  await dialog(page).getByLabel('Change').fill('-3');
  await dialog(page).getByLabel('Reason').fill('Broken jars');
  await button(dialog(page), 'Adjust').click();
  await confirm(page);
  await saved(page);
  expect(await stock()).toBe(before - 3);
  await button(row(page, 'Bentong'), 'Movements').click();
  await dialog(page).getByText('Broken jars').waitFor();
});

test('one wallet rule changes, and the others stay', async () => {
  const before = await admin.get('getWalletRules');
  const page = await officeAt('/walletRules');
  await page.getByRole('group', { name: 'Withdrawal' }).getByLabel('Minimum').fill('200');
  await button(openPage(page), 'Save').click();
  await saved(page);
  expect(await admin.get('getWalletRules')).toEqual({ ...before, withdrawalMinimum: 200 });
});

test('a currency is added, and its rate is changed', async () => {
  const page = await officeAt('/currencies');
  await button(page, 'Add a currency').click();
  await dialog(page).getByLabel('Code').fill('THB');
  await fillNames(page, 'Baht');
  await dialog(page).getByLabel('Value of one point').fill('7.5');
  await button(dialog(page), 'Save').click();
  await button(row(page, 'THB'), 'Edit').click();
  await dialog(page).getByLabel('Value of one point').fill('7.25');
  await button(dialog(page), 'Save').click();
  await row(page, 'THB').getByText('7.25').waitFor();
});

test('two applications are rejected at once, for one reason', async () => {
  const pending = async () => (await admin.get('listApplications', { status: 'pending' })).total;
  const before = await pending();
  const page = await officeAt('/approvals');
  for (const at of [0, 1]) await page.getByLabel('Select this row').nth(at).check();
  await page.getByRole('button', { name: 'Reject selected' }).click();
  await dialog(page).getByLabel('Reason for rejection').fill('Not on the bank statement');
  await button(dialog(page), 'Reject').click();
  await confirm(page);
  await page.getByRole('dialog', { name: 'What happened to each' }).waitFor();
  expect(await pending()).toBe(before - 2);
});
