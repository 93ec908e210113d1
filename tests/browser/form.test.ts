import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { findFaults } from '../support/browser/findFaults.ts';
import { settled, submitLogin, visit } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser, type WindowOptions } from '../support/browser/setUpBrowser.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url: baseURL } = await startDemoServer();

async function open(route: string, options: WindowOptions = {}) {
  const page = await openWindow({ baseURL, ...options });
  await visit(page, '/login?lang=en');
  await submitLogin(page, 'admin');
  await visit(page, route);
  return page;
}

const formNamed = (page: Page, name: string) => page.getByRole('region', { name });
const isEcho = (request: { method: () => string; url: () => string }) =>
  request.method() === 'POST' && request.url().includes('/demo/');

test('an error that appears on leaving a field does not make a click miss', async () => {
  const page = await open('/gallery/wizard');
  await page.getByLabel('Email').fill('not an address');
  const box = (await page.getByRole('button', { name: 'Next' }).boundingBox())!;
  // At its very top, so that a push of a single line would be enough.
  await page.mouse.click(box.x + box.width / 2, box.y + 2, { delay: 50 });

  await page.getByText('This is required.').waitFor();
  await page.locator('[autocomplete=name]:focus').waitFor();
  expect(await findFaults(page)).toEqual([]);
});

test('on a phone, rows and a branch are sent as she sees them, once for a double click', async () => {
  const page = await open('/gallery/forms', { viewport: PHONE });
  const sent: unknown[] = [];
  page.on('request', (request) => isEcho(request) && sent.push(request.postDataJSON()));
  const form = formNamed(page, 'Rows, computed values and alternatives');

  await form.getByLabel('Item').fill('Tea');
  await form.getByLabel('Unit price').fill('1,200.50');
  await form.getByRole('button', { name: 'Add a row' }).click();
  for (const typed of ['Cups', '3', '0.1']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
  await form.getByRole('button', { name: 'Move row 2 up' }).click();
  await form.getByRole('textbox', { name: 'Bank' }).fill('Dropped');
  await form.getByRole('radio', { name: 'Cash' }).check();
  await form.getByText('1,200.80').waitFor();
  expect(await findFaults(page)).toEqual([]);

  await form.getByRole('button', { name: 'Submit' }).dblclick();
  await page.getByRole('dialog', { name: 'What was sent' }).waitFor();
  const lines = [
    { item: 'Cups', quantity: 3, price: 0.1 },
    { item: 'Tea', quantity: 1, price: 1200.5 },
  ];
  expect(sent).toMatchObject([{ lines, payment: { method: 'cash' } }]);
  expect(JSON.stringify(sent)).not.toMatch(/Dropped|total"/);
});

test('a half-filled form is still there after the session expires and she signs in again', async () => {
  const page = await open('/gallery/forms', { expected: /status of 401/ });
  const contact = formNamed(page, 'A form that contains itself').getByLabel('Contact');
  await contact.fill('Mei Ling');
  await page.context().clearCookies();
  await page.keyboard.press('Enter');

  await page.getByRole('dialog').locator('[data-look=primary]').click();
  await submitLogin(page, 'admin');
  await settled(page);
  expect(await contact.inputValue()).toBe('Mei Ling');
});
