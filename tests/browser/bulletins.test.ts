import { expect, test } from 'vitest';
import { moveTo, openPage, signIn } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url } = await startDemoServer();

const TITLE = 'Closed <i>Friday</i> {{title}}';
const BODY = '**Sorry.** <script>alert(1)</script> [More](javascript:alert(1))';

test('staff publish a bulletin, and its badge goes when the member has read it', async () => {
  const phone = await openWindow({ baseURL: url, viewport: PHONE });
  await signIn(phone, 'M100002');
  const badge = button(phone, "What's new").locator('.rt-badge');
  for (const route of ['/notices', '/bulletins']) {
    await badge.waitFor();
    await button(await moveTo(phone, route), 'Mark all as read').click();
    await phone.getByText('Operation succeeded.').first().waitFor();
  }
  await badge.waitFor({ state: 'detached' });

  const office = await openWindow({ baseURL: url });
  await signIn(office, 'admin');
  const editor = await moveTo(office, '/bulletinEditor/write');
  const english = editor.getByRole('group', { name: 'English', exact: true });
  await english.getByLabel('Title').fill(TITLE);
  await english.getByLabel('Text').fill(BODY);
  await button(editor, 'Save and preview').click();
  await button(openPage(office), 'Publish').click();
  await button(office, 'Confirm').click();
  await openPage(office).getByText('On show').waitFor();

  await phone.reload();
  expect(await badge.getAttribute('data-count')).toBe('1');
  await openPage(phone).getByText(TITLE).click();
  await badge.waitFor({ state: 'detached' });
  const page = openPage(phone);
  expect(await page.locator('h1').textContent()).toBe(TITLE);
  expect(await page.locator('.rt-markdown').textContent()).toContain('<script>alert(1)</script>');
  expect(await page.locator('.rt-markdown strong').count()).toBe(1);
  expect(await page.locator('script, h1 i, a[href^=javascript]').count()).toBe(0);
});
