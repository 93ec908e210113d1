import assert from 'node:assert';
import type { Browser, Page } from 'playwright-core';

/** A call as the browser sent it. */
export interface Recorded {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string | null;
}

const SETTLED = '[data-page-state]:not([data-page-state=loading])';
const KEPT_HEADERS = ['accept-language', 'authorization', 'content-type', 'cookie'];
/** For calls that follow a page's first paint, such as a badge's. */
const LINGER = 100;

/** Signs a member in on a phone, opens each address, and gives the calls that each one made. */
export async function recordCalls(
  browser: Browser,
  baseURL: string,
  { account, password }: { account: string; password: string },
  addresses: readonly string[],
): Promise<Recorded[][]> {
  const page = await browser.newPage({ baseURL, viewport: { width: 390, height: 844 } });
  await page.goto('/login?lang=en');
  await page.locator('[autocomplete=username]').fill(account);
  await page.locator('[autocomplete=current-password]').fill(password);

  let calls: Promise<Recorded>[] = [];
  page.on('request', (request) => {
    if (!request.headers().authorization) return;
    const sent = { url: request.url(), method: request.method(), body: request.postData() };
    calls.push(request.allHeaders().then((all) => ({ ...sent, headers: kept(all) })));
  });
  await page.keyboard.press('Enter');
  await page.locator('.rt-shell').waitFor();

  const screens: Recorded[][] = [];
  for (const address of addresses) {
    await open(page, address);
    screens.push(await Promise.all(calls));
    calls = [];
  }
  await page.close();
  return screens;
}

function kept(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => KEPT_HEADERS.includes(name)),
  );
}

async function open(page: Page, address: string): Promise<void> {
  const to = JSON.stringify(address);
  await page.evaluate(`if (location.pathname !== ${to}) {
    window.leftPage = document.querySelector('[data-page-state]');
    history.pushState(null, '', ${to});
    dispatchEvent(new PopStateEvent('popstate'));
  }`);
  const hasLeft = `document.querySelector('[data-page-state]') !== window.leftPage`;
  while (!(await page.evaluate(hasLeft))) await page.waitForTimeout(10);
  const state = await page.locator(SETTLED).getAttribute('data-page-state');
  assert.equal(state, 'ready', `${address}: ${await page.locator(SETTLED).innerText()}`);
  await page.waitForTimeout(LINGER);
}
