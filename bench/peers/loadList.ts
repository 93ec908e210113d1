import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { openWindow } from './openWindow.ts';
import { ROWS } from './screens.ts';

/** Lighthouse's figures for a mid-range phone: a quarter of the CPU, 150 ms and 1.6 Mbit/s. */
const SLOWDOWN = 4;
const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const WATCH_ROWS = readFileSync(path.join(import.meta.dirname, 'watchRows.js'), 'utf8');

/** What it took to show the rows. Sizes are in kB, gzipped. */
export interface Load {
  milliseconds: number;
  script: number;
  all: number;
  requests: number;
}

/** Opens a list with an empty cache, and checks that it shows every row. */
export async function loadList(browser: Browser, url: string, isPhone: boolean): Promise<Load> {
  const { page, devTools, close } = await openWindow(browser);
  const names = ROWS.map(({ name }) => name);
  await page.addInitScript(
    `${WATCH_ROWS}; globalThis.load = watchRows(${JSON.stringify(names.at(-1))});`,
  );
  if (isPhone) {
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', { offline: false, ...NETWORK });
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }
  await page.goto(url, { waitUntil: 'commit' });
  const load = await page.evaluate<Load>('load');

  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const rows = await page.locator('tbody tr:visible').allInnerTexts();
  assert.deepEqual(
    rows.map((row) => /Product \d+/.exec(row)?.[0]),
    names,
  );
  await close();
  return load;
}
