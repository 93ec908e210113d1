import type { Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { findFaults } from '../support/browser/findFaults.ts';
import { submitLogin, visit } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser, type WindowOptions } from '../support/browser/setUpBrowser.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url: baseURL } = await startDemoServer();

async function open(name: string, options: WindowOptions = {}) {
  const page = await openWindow({ baseURL, ...options });
  await visit(page, '/login?lang=en');
  await submitLogin(page, 'admin');
  await visit(page, '/gallery/widgets');
  return { page, form: page.getByRole('region', { name }) };
}

async function submit(page: Page, form: Locator) {
  const answer = page.waitForResponse(/\/demo\/post/);
  await form.getByRole('button', { name: 'Submit' }).click();
  return (await (await answer).json()).data.received;
}

test('the calendar works from the keyboard, far from the zone of the site', async () => {
  const { page, form } = await open('Dates and times', { timezoneId: 'Pacific/Pago_Pago' });
  await form.getByLabel('Date and time').fill('2026-01-01 07:30');
  await form.getByLabel('Date', { exact: true }).fill('20261229');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator(':focus > time[datetime="2026-12-29"]').waitFor();
  expect(await findFaults(page)).toEqual([]);

  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await form.locator('[aria-haspopup=dialog]:focus').waitFor();

  await form.getByRole('textbox', { name: 'Start date' }).fill('20260302');
  await form.getByRole('button', { name: 'Open the calendar' }).last().press('Enter');
  await page.locator(':focus > time[datetime="2026-03-02"]').waitFor();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);

  expect(await submit(page, form)).toMatchObject({
    from: '2026-03-03',
    to: '2026-03-10',
    date: '2027-01-02',
    dateTime: '2025-12-31T23:30:00.000Z',
  });
});

test('on a phone, a search pages as it scrolls and stays on the screen', async () => {
  const { page, form } = await open('Choices', { viewport: PHONE, hasTouch: true });
  await form.getByRole('combobox', { name: 'Remote search' }).tap();
  const options = form.getByRole('listbox').getByRole('option');
  await options.nth(19).scrollIntoViewIfNeeded();
  await options.nth(20).waitFor();
  const { x, y, width, height } = (await form.getByRole('listbox').boundingBox())!;
  expect(Math.min(x, y, PHONE.width - x - width, PHONE.height - y - height)).toBeGreaterThan(0);
  expect(await findFaults(page)).toEqual([]);

  const name = await options.nth(20).innerText();
  await options.nth(20).tap();
  expect(await form.getByRole('combobox', { name: 'Remote search' }).inputValue()).toBe(name);
  expect(await submit(page, form)).toMatchObject({ found: expect.any(Number) });
});

test('a picture is uploaded, shown with the session, and sent as its address', async () => {
  const { page, form } = await open('Files and editors', { expected: /status of 4\d\d/ });
  const choose = (buffer: Buffer) =>
    form.getByLabel('Picture').setInputFiles({ name: '收据.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('Not a picture'));
  await form.getByText('收据.png was not uploaded').waitFor();

  await choose(
    await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  const picture = form.locator('img[src^="blob:"]');
  expect(
    await picture.evaluate((image: HTMLImageElement) =>
      image.decode().then(() => image.naturalWidth),
    ),
  ).toBe(9);
  expect(await findFaults(page)).toEqual([]);
  expect((await submit(page, form)).image).toMatch(/^\/file\/private\//);
});
