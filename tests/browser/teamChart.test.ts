import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { moveTo, settled, signIn } from '../support/browser/pages.ts';
import { registerNewcomer } from '../support/browser/registration.ts';
import { PC, PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const { url } = await startDemoServer();
const openWindow = setUpBrowser();

const node = (page: Page, name: string | RegExp) => page.getByRole('treeitem', { name });
const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
const top = (page: Page) => page.getByRole('treeitem', { level: 1 });

async function openChart(page: Page) {
  await signIn(page, 'M100001');
  await moveTo(page, '/contactPerson');
}

/** Goes down the first area until the top member has an empty place, and gives her number. */
async function descendToVacancy(page: Page) {
  const children = page.getByRole('treeitem', { level: 2 });
  while ((await children.filter({ hasText: 'Register here' }).count()) === 0) {
    const [child] = /M\d+/.exec(await children.first().innerText())!;
    await startAt(page, child);
  }
  return /M\d+/.exec(await top(page).innerText())![0];
}

async function startAt(page: Page, memberNo: string) {
  await page.getByRole('combobox', { name: 'Number or name' }).fill(memberNo);
  await page.getByRole('option', { name: memberNo }).click();
  await top(page).filter({ hasText: memberNo }).waitFor();
  await settled(page);
}

it.each([
  ['a PC', { viewport: PC }],
  ['a phone', { viewport: PHONE, hasTouch: true, isMobile: true }],
])('registers a member in an empty place of the chart, on %s', async (_, device) => {
  // The form asks about its place as it fills, and again once the newcomer has taken it.
  const expected = /status of (409|422).*validateParentMember/;
  const page = await openWindow({ baseURL: url, expected, ...device });
  await openChart(page);
  await startAt(page, 'M100002');
  const parentNo = await descendToVacancy(page);
  const children = page.getByRole('treeitem', { level: 2 });
  const place = children.filter({ hasText: 'Register here' }).first();
  const at = Number(await place.getAttribute('aria-posinset')) - 1;

  await ('hasTouch' in device ? place.tap() : place.click());
  await page.waitForURL(
    `/memregister?parentNo=${parentNo}&position=${['left', 'right', 'third'][at]}`,
  );
  await settled(page);
  const memberNo = await registerNewcomer(page);

  await moveTo(page, `/contactPerson?top=${parentNo}`);
  await children.nth(at).filter({ hasText: memberNo }).waitFor();
});

it('pans, zooms, and goes up no further than herself', async () => {
  const page = await openWindow({ baseURL: url, hasTouch: true, reducedMotion: 'reduce' });
  await openChart(page);
  const start = await boxOf(top(page));
  const [x, y] = [start.x + 20, start.y + 20];
  const zoom = async () => (await boxOf(top(page))).width / start.width;

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 40, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await boxOf(top(page))).x - start.x).toBeCloseTo(60, 0);
  expect(await page.getByRole('dialog').count(), 'a drag opens nothing').toBe(0);

  await page.mouse.wheel(0, 500);
  await expect.poll(zoom).toBeCloseTo(0.5);
  const screen = await page.context().newCDPSession(page);
  for (const [type, apart] of [
    ['touchStart', 100],
    ['touchMove', 150],
    ['touchMove', 200],
  ] as const) {
    const touchPoints = [0, apart].map((right, id) => ({ id, x: x + right, y: y + 200 }));
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(zoom).toBeCloseTo(1);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(zoom).toBeCloseTo(1.25);

  await startAt(page, 'M100002');
  const up = page.getByRole('button', { name: 'Up one level' });
  await up.click();
  await top(page).filter({ hasText: 'M100001' }).waitFor();
  expect(await up.getAttribute('aria-disabled')).toBe('true');

  await node(page, 'M100002').click({ position: { x: 10, y: 10 } });
  await page.getByRole('dialog').getByRole('button', { name: 'Chart from here' }).click();
  await top(page).filter({ hasText: 'M100002' }).waitFor();
});
