import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './launchBrowser.ts';

export const PC = { width: 1440, height: 900 };
export const TABLET = { width: 820, height: 1180 };
export const PHONE = { width: 390, height: 844 };

export interface WindowOptions extends BrowserContextOptions {
  /** The console errors that this test causes on purpose, such as `/status of 401/`. */
  expected?: RegExp;
}

/** Opens a page in a browser profile of its own. `page.context().newPage()` gives it a second tab. */
export type OpenWindow = (options?: WindowOptions) => Promise<Page>;

/**
 * Runs one Chromium for a test file. A window closes with the test that opened it, and fails that
 * test if any of its tabs logged an error, threw one or broke the content security policy.
 */
export function setUpBrowser(): OpenWindow {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
    return () => browser.close();
  });

  return async ({ expected, ...options } = {}) => {
    const context = await browser.newContext({ viewport: PC, ...options });
    const problems: string[] = [];
    context.on('weberror', (failure) =>
      problems.push(failure.error().stack ?? String(failure.error())),
    );
    context.on('console', (message) => {
      if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
    });
    // A library that tries `eval` and catches the refusal logs nothing by itself.
    await context.addInitScript(() => {
      addEventListener('securitypolicyviolation', (event) => {
        console.error(
          `CSP: ${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`,
        );
      });
    });
    onTestFinished(async () => {
      await context.close();
      expect(problems.filter((problem) => !expected?.test(problem))).toEqual([]);
    });
    return context.newPage();
  };
}
