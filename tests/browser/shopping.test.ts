import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from '../../src/server/demo/people.ts';
import { openPage, signIn, visit } from '../support/browser/pages.ts';
import { field } from '../support/browser/registration.ts';
import { PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { Api } from '../support/server/Api.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const apiOf = (account) => new Api(url, platform.project.contract).signIn(account, DEMO_PASSWORD);
const admin = await apiOf('admin');
const member = await apiOf('M100001');

async function phoneAt(route) {
  const page = await openWindow({ baseURL: url, viewport: PHONE });
  await signIn(page, 'M100001');
  await visit(page, route);
  return page;
}
const dialog = (page) => page.locator('[role=dialog], [role=alertdialog]').last();
const says = (page, text) => openPage(page).getByText(text).first().waitFor();

test('the shelf sorts by price, and the special area holds only specials', async () => {
  const page = await phoneAt('/shopping');
  const shelf = () => page.getByRole('tabpanel').getByRole('listitem').allInnerTexts();
  const goods = async (query) =>
    (await member.get('listGoods', { pageSize: 30, ...query })).rows.map(({ name }) =>
      expect.stringContaining(name),
    );
  await page.getByLabel('Sort by').selectOption('-price');
  await expect
    .poll(shelf, { timeout: 30_000 })
    .toEqual(await goods({ prop: 'price', order: 'descending' }));
  await page.getByRole('tab', { name: 'Special area' }).click();
  await expect.poll(shelf, { timeout: 30_000 }).toEqual(await goods({ isSpecial: true }));
});

test('a refused payment says why, and the order is then paid partly in advertising points', async () => {
  await admin.get('changeMallSettings', {
    ...(await admin.get('getMallSettings')),
    appOnly: ['bonus'],
  });
  const balances = async () => (await member.get('getUserBaseInfo')).balances;
  const before = await balances();
  const [ginger] = (await admin.get('listStock', { search: 'Bentong' })).rows;
  const page = await phoneAt(`/to_settle?variantId=${ginger.id}&quantity=1`);
  async function pay(kind, label) {
    await page.getByRole('radio', { name: kind }).check();
    await field(page, 'Advertising points').fill('3.2');
    await field(page, 'Transaction password').fill(DEMO_TRANSACTION_PASSWORD);
    await button(openPage(page), label).click();
    await button(dialog(page), 'Confirm').click();
  }

  await pay(/Bonus points/, 'Place order');
  await says(page, 'Payment failed because: The browser does not support this payment');
  expect(await balances()).toEqual(before);

  await button(openPage(page), 'Pay').click();
  await pay(/Order points/, 'Pay');
  await says(page, 'Payment succeeded');
  // The jar costs 32 and its freight 8.
  const after = await balances();
  expect(before.advertising - after.advertising).toBeCloseTo(3.2, 2);
  expect(before.order - after.order).toBeCloseTo(36.8, 2);
});

test('a collection account is saved with its card photo', async () => {
  const page = await phoneAt('/collectAccountList');
  await button(page, 'Add a collection account').click();
  await dialog(page).getByLabel('Account number').fill('514012345678');
  await dialog(page).getByLabel('Bank or wallet').selectOption({ index: 1 });
  const buffer = await sharp({ create: { width: 86, height: 54, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await dialog(page)
    .getByLabel('Card photo')
    .setInputFiles({ name: 'card.png', mimeType: 'image/png', buffer });
  await dialog(page).locator('img').waitFor();
  await dialog(page)
    .getByLabel(/^Transaction password/)
    .fill(DEMO_TRANSACTION_PASSWORD);
  await button(dialog(page), 'Save').click();
  await says(page, '5678');
  const { rows } = await member.get('listCollectionAccounts');
  const id = Math.max(...rows.map((account) => account.id));
  expect((await member.get('getCollectionAccount', { id })).cardPhoto).toEqual(expect.any(String));
});
