import assert from 'node:assert';
import type { Browser, CDPSession, Page } from 'playwright-core';

export interface Window {
  page: Page;
  devTools: CDPSession;
  /** Fails if the page threw, or a file was missing. */
  close: () => Promise<void>;
}

/** A new profile with an empty cache. It is as wide as a PC, where all contenders draw a table. */
export async function openWindow(browser: Browser): Promise<Window> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  return {
    page,
    devTools: await context.newCDPSession(page),
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}
