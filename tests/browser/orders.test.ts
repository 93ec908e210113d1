import { expect, test } from 'vitest';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from '../../src/server/demo/people.ts';
import { openPage, settled, signIn, visit } from '../support/browser/pages.ts';
import { field, fillNewcomer, finishRegistration, next } from '../support/browser/registration.ts';
import { PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { Api } from '../support/server/Api.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const apiOf = (account) => new Api(url, platform.project.contract).signIn(account, DEMO_PASSWORD);
const admin = await apiOf('admin');

async function phoneOf(account) {
  const page = await openWindow({ baseURL: url, viewport: PHONE });
  await signIn(page, account);
  return page;
}
const dialog = (page) => page.locator('[role=dialog], [role=alertdialog]').last();
const press = (page, label) => button(openPage(page), label).click();
const confirm = (page) => button(dialog(page), 'Confirm').click();
const says = (page, text) => openPage(page).getByText(text).first().waitFor();
const orderIdOf = (page) => Number(page.url().split('/').at(-1));

const addStarter = (page) =>
  button(openPage(page).getByRole('group', { name: /^Starter/ }), 'One more').click();

async function choose(control, words) {
  const option = control.locator('option', { hasText: words });
  await control.selectOption(await option.getAttribute('value'));
}

test('a member buys, staff ship, she receives, and her refund gives the points back', async () => {
  const api = await apiOf('M100002');
  const balance = async () => (await api.get('getUserBaseInfo')).balances.order;
  const before = await balance();
  const page = await phoneOf('M100002');
  await visit(page, '/to_settle');
  await page.getByRole('radio', { name: /Order points/ }).check();
  await field(page, 'Transaction password').fill(DEMO_TRANSACTION_PASSWORD);
  await press(page, 'Place order');
  await confirm(page);
  await says(page, 'Payment succeeded');
  const { id, total } = await admin.get('getOrder', { id: orderIdOf(page) });
  expect(await balance()).toBeCloseTo(before - total, 2);

  const office = await phoneOf('admin');
  await visit(office, `/orderDetail/${id}`);
  await press(office, 'Ship');
  await dialog(office).getByLabel('Courier').fill('GDEX');
  await dialog(office).getByLabel('Tracking number').fill('MY37012345678');
  await button(dialog(office), 'Ship').click();
  await says(office, 'Handed to the courier');

  await visit(page, `/orderDetail/${id}`);
  await says(page, 'MY37012345678');
  await press(page, 'Confirm receipt');
  await confirm(page);
  await says(page, 'Receipt confirmed');
  await press(page, 'Apply for a refund');
  await dialog(page).getByLabel('Reason for the refund').fill('Too sweet');
  await button(dialog(page), 'Submit').click();
  await confirm(page);
  await says(page, 'is waiting for approval');
  await admin.get('approveApplication', { id: (await api.get('getOrder', { id })).refund.id });
  expect(await balance()).toBe(before);

  await visit(page, `/orderReceipt/${id}`);
  await says(page, 'has been refunded');
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').filter({ visible: true }).count()).toBe(0);
});

test('a center registers a member with a package, and upgrades her on approval', async () => {
  const page = await phoneOf('M100001');
  await visit(page, '/memregister');
  await fillNewcomer(page);
  await page.getByRole('radio', { name: /Silver/ }).check();
  await addStarter(page);
  await page.getByRole('radio', { name: /Declaration points/ }).check();
  await next(page);
  await field(page, 'Your own transaction password').fill(DEMO_TRANSACTION_PASSWORD);
  const memberNo = await finishRegistration(page);
  await says(page, 'Silver');

  await visit(page, '/memupgrade');
  await field(page, 'Member number').fill(memberNo);
  await choose(field(page, 'New level'), 'Gold');
  await addStarter(page);
  await field(page, 'Transaction password').fill(DEMO_TRANSACTION_PASSWORD);
  await press(page, 'Apply for the upgrade');
  await says(page, 'this level needs exactly 1,000.00');
  await says(page, '500.00 more');
  await addStarter(page);
  await says(page, 'That is the price');
  await press(page, 'Apply for the upgrade');
  await confirm(page);
  await says(page, 'takes effect once it is approved');

  const { upgrade } = await admin.get('getOrder', { id: orderIdOf(page) });
  await admin.get('approveApplication', { id: upgrade.id });
  await page.reload();
  expect(await (await settled(page)).innerText()).toContain('To ship');
  await visit(page, `/regDetail/${memberNo}`);
  await says(page, 'Gold');
});
