import { beforeAll, expect, it } from 'vitest';
import { flattenMenu } from '../../generators/compile/compileMenu.ts';
import type { MenuItem } from '../../src/contract/page/menu.ts';
import { DEMO_PASSWORD } from '../../src/server/demo/people.ts';
import { findFaults } from '../support/browser/findFaults.ts';
import { signIn, visit } from '../support/browser/pages.ts';
import { PC, PHONE, setUpBrowser, TABLET } from '../support/browser/setUpBrowser.ts';
import { startCli } from '../support/server/startCli.ts';

const openWindow = setUpBrowser();
let url: string;

beforeAll(async () => {
  const server = await startCli({ built: true, args: ['--demo'] });
  url = server.url;
  return () => server.close();
});

/** The routes of an account's menu, from the server, so that a new page is covered by itself. */
async function routesOf(account: string): Promise<string[]> {
  const body = JSON.stringify({ account, password: DEMO_PASSWORD });
  const headers = { 'Content-Type': 'application/json' };
  const token = await (await fetch(`${url}/token`, { method: 'POST', headers, body })).json();
  const authorised = { headers: { Authorization: `Bearer ${token.data.sessionKey}` } };
  const { data } = await (await fetch(`${url}/system/menu/my/1.6.1`, authorised)).json();
  return flattenMenu<MenuItem>(data.menu)
    .filter(({ page, meta }) => page && meta.type === 'menu' && !meta.hidden)
    .map(({ path }) => path);
}

const isGallery = (route: string) => route.startsWith('/gallery/');
const gallery = [PC, TABLET, PHONE].flatMap((viewport) =>
  (['light', 'dark'] as const).map(
    (colorScheme) => ['gallery', 'admin', viewport, colorScheme] as const,
  ),
);
const platform = ['admin', 'M100002'].flatMap((account) => [
  ['platform', account, PC, 'light'] as const,
  ['platform', account, PHONE, 'dark'] as const,
]);

it.each([...gallery, ...platform])(
  'draws the %s for %s at %j in %s with no console error, sideways scroll or serious axe finding',
  { timeout: 600_000 },
  async (part, account, viewport, colorScheme) => {
    const routes = (await routesOf(account)).filter(
      (route) => isGallery(route) === (part === 'gallery'),
    );
    expect(routes.length).toBeGreaterThan(3);
    const page = await openWindow({ baseURL: url, viewport, colorScheme });
    await signIn(page, account, colorScheme === 'light' ? 'en' : 'zh-cn');
    expect(await page.locator('.rattan').getAttribute('data-theme')).toBe(colorScheme);

    const faults: string[] = [];
    for (const route of routes) {
      await visit(page, route);
      faults.push(...(await findFaults(page)).map((fault) => `${route}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
);
