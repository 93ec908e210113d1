import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { setUpOffice } from '../support/browser/office/setUpOffice.ts';
import { openPage, settled, visit } from '../support/browser/pages.ts';
import { button, choose, menuOf } from '../support/browser/shell.ts';

const { arrive } = setUpOffice();
const OPEN = { variant: { hasSessions: false }, expected: /ERR_FAILED|status of 404|ChunkError/ };
const abort = (route: Route) => route.abort();
const follow = (page: Page, name: string) => menuOf(page).getByRole('link', { name }).click();

/** Holds back the next request for an address. Gives it once it has been made. */
async function hold(page: Page, address: string): Promise<{ held: Promise<Route> }> {
  let arrived: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (arrived = resolve));
  await page.route(address, (route) => arrived(route), { times: 1 });
  return { held };
}

test('a page that does not arrive is a route error, until she tries again', async () => {
  const { page } = await arrive(OPEN);
  await visit(page, 'home');
  await page.route('**/ui/*', abort);
  await follow(page, 'Notes');
  expect(await (await settled(page, 'error')).innerText()).toContain('Route error');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByText('Memo 1', { exact: true }).waitFor();
});

test('a page that the server has dropped since the start is a route error', async () => {
  const { page, office } = await arrive({
    ...OPEN,
    variant: { hasSessions: false, hasNews: true },
  });
  await visit(page, 'home');
  await office.publish({ hasSessions: false });
  await follow(page, 'News');
  await settled(page, 'error');
  await menuOf(page).getByText('News').waitFor({ state: 'detached' });
});

test('a block whose script does not arrive leaves the page working, and recovers', async () => {
  const { page } = await arrive(OPEN);
  await page.route('**/assets/FormView-*.js', abort);
  await page.goto('write');
  expect(await (await settled(page, 'error')).innerText()).toMatch(/Office\s+Chunk load failed/);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByLabel('Text').waitFor();
});

test('a script that stays missing, as after a new release, makes trying again reload', async () => {
  const { page } = await arrive(OPEN);
  await page.route('**/assets/FormView-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('write');
  await settled(page, 'error');
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  expect(await (await settled(page, 'error')).innerText()).toContain('Chunk load failed');
});

test('with no connection, trying again keeps the application as it is', async () => {
  const { page } = await arrive(OPEN);
  await page.route('**/assets/FormView-*.js', abort);
  await page.goto('write');
  await settled(page, 'error');
  await page.route('**/*', abort);
  const probe = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/office/'));
  await button(page, 'Try again').click();
  await probe;
  // The page is still loading when its request fails.
  expect(await (await settled(page, 'error')).innerText()).toContain('Chunk load failed');
});

test('a style sheet that does not arrive is fetched again', async () => {
  const { page } = await arrive(OPEN);
  await page.route('**/assets/FormView-*.css', abort);
  await page.goto('write');
  expect(await (await settled(page, 'error')).innerText()).toContain('Style chunk load failed');
  await page.unrouteAll();
  const styles = page.waitForResponse('**/assets/FormView-*.css');
  await button(page, 'Try again').click();
  await page.getByLabel('Text').waitFor();
  expect((await styles).ok()).toBe(true);
});

test('a script gets 120 seconds', async () => {
  const { page } = await arrive(OPEN);
  await page.clock.install();
  const { held } = await hold(page, '**/assets/FormView-*.js');
  await page.goto('write');
  await held;
  await openPage(page).getByText('Office').waitFor();
  await page.clock.fastForward(60_000);
  expect(await openPage(page).getAttribute('data-page-state')).toBe('loading');
  await page.clock.fastForward(60_000);
  expect(await (await settled(page, 'error')).innerText()).toContain('Chunk load failed');
});

test('if the site itself does not arrive, it says so in the language of the browser', async () => {
  const { page } = await arrive({
    ...OPEN,
    locale: 'zh-TW',
    expected: /ERR_FAILED|Failed to fetch/,
  });
  await page.route('**/ui/site.json', abort);
  await page.goto('home');
  expect(await (await settled(page, 'error')).innerText()).toContain('應用程式載入失敗');
  await page.unrouteAll();
  await button(page, '重試').click();
  await choose(page, 'Notes');
});

test('a read shows a bar, and a write covers the page', async () => {
  const { page } = await arrive({ variant: OPEN.variant });
  const read = await hold(page, '**/api/notes');
  await page.goto('write');
  await page.getByRole('progressbar').waitFor({ state: 'attached' });
  expect(await openPage(page).getAttribute('data-page-state')).toBe('loading');
  expect(await page.getByText('Working…').count()).toBe(0);
  await (await read.held).continue();
  await page.getByLabel('Text').fill('A draft');

  const write = await hold(page, '**/api/notes');
  await button(page, 'Save').click();
  await page.getByText('Working…').waitFor();
  const link = (await menuOf(page).getByText('Notes').boundingBox())!;
  await page.mouse.click(link.x + 5, link.y + 5);
  expect(page.url()).toMatch(/write$/);
  await (await write.held).continue();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
});
