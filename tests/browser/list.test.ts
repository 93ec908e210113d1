import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { findFaults } from '../support/browser/findFaults.ts';
import { settled, submitLogin, visit } from '../support/browser/pages.ts';
import { PC, PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { url } = await startTestServer({ demo: true });
const openWindow = setUpBrowser();

async function open(address: string, viewport = PC) {
  const page = await openWindow({ baseURL: url, viewport });
  await visit(page, '/login?lang=en');
  await submitLogin(page, 'M100001');
  const block = (await visit(page, address)).locator('.rt-list').first();
  return { page, block };
}

async function saveCsv(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'CSV' }).click();
  const text = await readFile(await (await download).path(), 'utf8');
  return text
    .trim()
    .replaceAll('"', '')
    .split('\r\n')
    .map((line) => line.split(','));
}

it('keeps a search made with an input method through a reload, and exports its rows', async () => {
  const { page, block } = await open('/gallery/lists?lang=zh-cn&sort=-price');
  const input = await page.context().newCDPSession(page);
  const searches: (string | null)[] = [];
  page.on('request', (request) => {
    const asked = new URL(request.url());
    if (asked.pathname === '/demo/page') searches.push(asked.searchParams.get('search'));
  });
  await page.clock.install();
  await block.getByRole('textbox').first().focus();
  await input.send('Input.imeSetComposition', {
    text: 'kafei',
    selectionStart: 5,
    selectionEnd: 5,
  });
  await page.clock.runFor(2000);
  await input.send('Input.insertText', { text: '咖啡' });
  await page.waitForURL(/search=/);
  await settled(page);
  expect(searches).toEqual(['咖啡']);

  await page.reload();
  await settled(page);
  expect(await block.getByRole('textbox').first().inputValue()).toBe('咖啡');
  const names = await block.locator('tbody td:nth-child(3)').allInnerTexts();
  expect(names.length).toBeGreaterThan(1);

  await block.getByRole('button', { name: '导出' }).click();
  const lines = await saveCsv(page);
  expect(lines.slice(1, -1).map(([name]) => name)).toEqual(names);
});

it('scrolls a wide table in its card, under pinned columns whose width can be dragged', async () => {
  const { page, block } = await open('/gallery/lists');
  await block.getByRole('button', { name: 'Table settings' }).click();
  await page
    .getByRole('group', { name: 'Name', exact: true })
    .getByLabel('Pin')
    .selectOption('start');
  expect(await findFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).click();

  const heading = (name: string) => block.getByRole('columnheader', { name, exact: true });
  const boxOf = async (name: string) => (await heading(name).boundingBox())!;
  const before = await boxOf('Name');
  await heading('Name').locator('.rt-grip').hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width + 36, before.y + 20);
  await page.mouse.up();
  await page.reload();
  await settled(page);
  const [name, price] = [await boxOf('Name'), await boxOf('Price')];
  expect(Math.abs(name.width - before.width - 40)).toBeLessThan(2);

  await block.locator('.rt-table-box').evaluate((box) => box.scrollBy(200, 0));
  expect((await boxOf('Name')).x).toBeCloseTo(name.x, 0);
  expect((await boxOf('Price')).x).toBeCloseTo(price.x - 200, 0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PC.width);
});

it('filters and opens cards on a phone', async () => {
  const { page, block } = await open('/gallery/lists', PHONE);
  await block.getByRole('button', { name: 'Filters' }).click();
  await block.getByLabel('Status').selectOption({ label: 'Sold out' });
  await page.waitForURL(/status=soldOut/);
  await settled(page);
  const badges = await block.locator('.rt-item-badge .rt-tag').allInnerTexts();
  expect([...new Set(badges)]).toEqual(['Sold out']);
  expect(await findFaults(page)).toEqual([]);

  const title = block.locator('.rt-item-title').first();
  await title.click();
  await page
    .getByRole('dialog')
    .getByText(await title.innerText())
    .first()
    .waitFor();
});

it("gives a report's figure, summary row and export the same total", async () => {
  const { page, block } = await open('/gallery/report?report.from=2026-01-01&report.to=2026-02-28');
  await block.getByLabel('Time period').selectOption('month');
  await page.waitForURL(/report\.period=month/);
  await expect.poll(() => block.locator('.rt-table tbody tr').count(), { timeout: 30_000 }).toBe(2);

  const net = await block.locator('.rt-figures dd').last().innerText();
  expect(await block.locator('tfoot td').last().innerText()).toBe(net);
  await block.getByRole('button', { name: 'Export' }).click();
  const lines = await saveCsv(page);
  expect(lines.map(([first]) => first)).toEqual(['Date', '2026-02-01', '2026-01-01', 'Total']);
  expect(lines.at(-1)!.at(-1)).toBe(net.replaceAll(',', ''));
});
