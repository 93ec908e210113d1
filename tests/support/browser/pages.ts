import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { DEMO_PASSWORD } from '../../../src/server/demo/people.ts';

/** The open page's root element. Pages in background tabs are in the document too, but not in this. */
export function openPage(page: Page): Locator {
  return page.locator('[data-page-state]');
}

/** Waits until the open page has loaded, and fails with its words unless it came to `wanted`. */
export async function settled(page: Page, wanted: 'ready' | 'error' = 'ready'): Promise<Locator> {
  const done = page.locator('[data-page-state]:not([data-page-state=loading])');
  const state = await done.getAttribute('data-page-state');
  if (state !== wanted) expect(state, `${page.url()}: ${await done.innerText()}`).toBe(wanted);
  return openPage(page);
}

/** Loads an address, and waits until its page is ready. */
export async function visit(page: Page, address: string): Promise<Locator> {
  await page.goto(address);
  return settled(page);
}

/** Goes to another page's route inside the running application, which is much quicker than `visit`. */
export async function moveTo(page: Page, route: string): Promise<Locator> {
  const left = await page.evaluateHandle((to) => {
    if (location.pathname === to) return null;
    const open = document.querySelector('[data-page-state]');
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    return open;
  }, route);
  await page.waitForFunction((old) => document.querySelector('[data-page-state]') !== old, left);
  await left.dispose();
  return settled(page);
}

/** Sends the login form that is on show, in any language, and waits until it has been left. */
export async function submitLogin(
  page: Page,
  account: string,
  password = DEMO_PASSWORD,
): Promise<void> {
  await page.locator('[autocomplete=username]').fill(account);
  await page.locator('[autocomplete=current-password]').fill(password);
  await page.keyboard.press('Enter');
  await page.locator('.rt-shell').waitFor();
}

/** Signs in as a person would, and waits for the home page. The window needs a `baseURL`. */
export async function signIn(page: Page, account: string, language = 'en'): Promise<void> {
  await visit(page, `/login?lang=${language}`);
  await submitLogin(page, account);
  await settled(page);
}
