import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchBrowser } from '../support/browser/launchBrowser.ts';
import { changesBetween, openHost, stylesOf } from '../support/package/openHost.ts';
import { serve } from '../support/package/run.ts';

/** The sort of thing that style frameworks and starter templates do to every element. */
const RESETS = `
  html { font-size: 62.5%; }
  #root { text-align: center; letter-spacing: 1px; font: italic 300 20px/2 serif; color: red; }
  *, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: content-box; }
  h1, h2, p, dl, dd, label { margin: 1em; font-size: 3em; color: green; }
  button, [type='button'], input, select { width: 100%; padding: 1em; background: pink; }
  a, a:link { color: hotpink; font-weight: 900; }
  table { border-collapse: collapse; } th, td { border: 3px solid; text-align: right; }
  @layer theirs { .pi { font-family: serif; } .p-dialog .p-dialog-header { background: gold; } }
`;
const HOST = 'html, body, #root, #root > *, #root > header *';

let browser: Browser;
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  const vite = ['node_modules/.bin/vite', 'preview', '--host', '127.0.0.1', '--port', '0'];
  [browser, server] = await Promise.all([launchBrowser(), serve(inject('installedApp'), ...vite)]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

type Host = Awaited<ReturnType<typeof openHost>>;

/** Draws each of the PrimeReact components that bring styles: a dialog, a switch and a calendar. */
async function openEverything({ page, press }: Host) {
  await page.getByText('Mochi').waitFor();
  await press('Add a pet');
  await page.locator('.p-inputswitch').waitFor();
  await page.getByRole('dialog').locator('button:has(.pi-calendar)').click();
  await page.locator('.p-datepicker').waitFor();
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
}

test('draws two pages side by side, each with its own language, theme and route', async () => {
  const { page, press, errors, calls, scripts } = await openHost(browser, server.url);
  await press('Show pages');
  const [first, second] = ['First', 'Second'].map((name) => page.getByRole('region', { name }));
  await first!.getByText('Mochi').waitFor();
  await second!.getByText('Hello, Kopi').waitFor();
  expect(await first!.locator('h1').textContent()).toBe('Pets');
  expect(await second!.locator('h1').textContent()).toBe('ペット');
  expect(await second!.locator('.rattan').getAttribute('data-theme')).toBe('dark');

  // The form's code is fetched only now, and checks with its precompiled validator.
  expect(scripts.join()).not.toContain('FormView');
  await press('Add a pet');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('T');
  await dialog.getByLabel('Name').press('Enter');
  await dialog.locator('[aria-invalid=true]').waitFor();
  expect(scripts.join()).toContain('FormView');

  await dialog.getByLabel('Name').fill('Teh');
  await dialog.getByLabel('Stars').click();
  expect(await dialog.getByLabel('Stars').evaluate((one) => getComputedStyle(one).padding)).toBe(
    '7px',
  );
  await dialog.getByLabel('Name').press('Enter');
  await page.locator('.rt-toast').waitFor();
  expect(calls.find(({ call }) => call === 'POST /api/pets')?.body).toMatchObject({
    name: 'Teh',
    stars: 1,
  });

  await first!.getByText('Mochi').click();
  await first!.getByText('Hello, Mochi').waitFor();
  expect(await first!.locator('output').first().textContent()).toBe('/pets/1');
  expect(page.url()).toBe(server.url);
  expect(new Set(calls.map(({ token }) => token))).toEqual(new Set(['Bearer from-the-host']));
  expect(errors).toEqual([]);
});

test('runs the shell under a base path, from a deep link', async () => {
  const { page, errors, calls } = await openHost(browser, `${server.url}office/pets/2`);
  await page.getByText('Hello, Kopi').waitFor();
  expect(await page.title()).toBe('Pet - Pet shop');

  await page.getByRole('link', { name: 'Pets' }).first().click();
  await page.getByText('Mochi').waitFor();
  expect(page.url()).toBe(`${server.url}office/pets`);
  expect(calls[0]).toMatchObject({ call: 'GET /api/pets/2', token: 'Bearer from-the-host' });
  expect(errors).toEqual([]);
});

test.each(['pages', 'office'])(
  'the %s change no style of the host, and leave nothing',
  async (what) => {
    const host = await openHost(browser, server.url);
    const { page, press, errors } = host;
    await page.emulateMedia({ colorScheme: 'dark' });
    const markup = () =>
      page.evaluate(() => {
        const copy = document.documentElement.cloneNode(true) as HTMLElement;
        // These are how Vite fetches a chunk.
        for (const link of copy.querySelectorAll('link')) link.remove();
        return copy.outerHTML;
      });
    await page.getByText('A link').waitFor();
    const before = { styles: await stylesOf(page, HOST), markup: await markup() };

    await press(`Show ${what}`);
    await openEverything(host);
    expect(changesBetween(before.styles, await stylesOf(page, HOST))).toEqual([]);
    expect(
      await page.evaluate(() =>
        [...document.fonts].map(({ family, status }) => `${family} ${status}`),
      ),
    ).toEqual(['rt-icons loaded']);

    await page.getByText('Show nothing').dispatchEvent('click');
    await expect.poll(markup, { timeout: 30_000 }).toBe(before.markup);
    expect(errors).toEqual([]);
  },
);

test.each(['pages', 'office'])('the host’s resets change no style of the %s', async (what) => {
  const host = await openHost(browser, server.url);
  const { page, press } = host;
  await press(`Show ${what}`);
  if (what === 'pages') await page.getByText('Hello, Kopi').waitFor();
  await openEverything(host);
  // The host's own components follow the host, and so would move what stands around them.
  await page.addStyleTag({
    content: `.rt-foreign > *, #root > header, section > output { display: none !important }
      body { margin: 0 } #root > main { height: auto }`,
  });
  const ours = '.rattan *:not(.rt-foreign *)';
  const before = await stylesOf(page, ours);

  await page.addStyleTag({ content: RESETS });
  expect(before.length).toBeGreaterThan(100);
  expect(changesBetween(before, await stylesOf(page, ours))).toEqual([]);
});
