import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { signIn, visit } from '../support/browser/pages.ts';
import { setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const { url: baseURL } = await startDemoServer();

/** The share of a canvas that is painted in the accent colour now in force. */
const accentShare = (chart: Locator) =>
  chart.evaluate((canvas: HTMLCanvasElement) => {
    const swatch = document.createElement('canvas').getContext('2d')!;
    swatch.fillStyle = getComputedStyle(canvas).getPropertyValue('--rt-accent-text');
    swatch.fillRect(0, 0, 1, 1);
    const [accent] = new Uint32Array(swatch.getImageData(0, 0, 1, 1).data.buffer);
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.filter((pixel) => pixel === accent).length / pixels.length;
  });

test('a chart turns from a line into bars, and follows night mode', async () => {
  const page = await openWindow({ baseURL, colorScheme: 'light' });
  await signIn(page, 'admin');
  await visit(page, '/gallery/charts');
  const card = page.getByRole('region', { name: 'Choose the period and the indicator' });
  const share = () => accentShare(card.locator('canvas'));
  const patiently = { timeout: 30_000 };
  await expect.poll(share, patiently).toBeGreaterThan(0);
  expect(await share()).toBeLessThan(0.1);

  await card.getByRole('button', { name: 'Bars' }).click();
  await expect.poll(share, patiently).toBeGreaterThan(0.1);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('.rattan[data-theme=dark]').waitFor();
  await expect.poll(share, patiently).toBeGreaterThan(0.1);
});
