import { expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../src/server/demo/people.ts';
import { moveTo, openPage, signIn } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { Api } from '../support/server/Api.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const admin = await new Api(url, platform.project.contract).signIn('admin', DEMO_PASSWORD);

const shown = (locator) => locator.filter({ visible: true });
const says = (page, text) => shown(openPage(page).getByText(text)).first().waitFor();
const input = (page, label) => shown(openPage(page).getByLabel(label));
const press = (page, label) => shown(button(openPage(page), label)).click();

test('changes from several forms collect in the draft, and are published together', async () => {
  const page = await openWindow({ baseURL: url });
  const tab = (name) => openPage(page).getByRole('tab', { name }).click();
  await signIn(page, 'admin');
  await moveTo(page, '/planSettings');

  await press(page, 'Add a row');
  for (const language of ['Simplified Chinese', 'Traditional Chinese', 'English', 'Japanese']) {
    await input(page, language).nth(4).fill('Jade');
  }
  await input(page, 'Price').nth(4).fill('8000');
  await press(page, 'Save to the draft');
  await says(page, 'New level Jade: price 8,000.00');

  await tab('Pairing');
  for (const cap of ['900', '950']) {
    await input(page, 'Daily pairing cap').nth(4).fill(cap);
    await press(page, 'Save to the draft');
    await says(page, `up to ${cap}.00 a day`);
  }
  await tab('Fund, PV and tax');
  await input(page, 'Tax threshold').fill('');
  await press(page, 'Save to the draft');
  await says(page, 'Tax threshold: from 100,000.00 to none.');

  await press(page, 'Publish');
  await button(page.getByRole('dialog').last(), 'Publish').click();
  await says(page, 'The draft is the same as the plan in force.');
  const { levels } = await admin.get('getPlan', {});
  expect(levels.at(-1)).toMatchObject({ name: 'Jade', price: 8000, pairingCap: 950 });
});

test('a member opens a day of her awards, and reads why she earned them', async () => {
  const [line] = (await admin.get('listAwardLines', { memberNo: 'M100001' })).rows;
  const page = await openWindow({ baseURL: url, viewport: PHONE });
  await signIn(page, 'M100001');
  await moveTo(page, '/awards');
  await openPage(page).getByRole('tabpanel').getByText(line.day).click();
  await says(page, line.explanation);
  await says(page, "The day's lines add up to");
});
