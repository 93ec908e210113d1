import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { flattenMenu } from '../../generators/compile/compileMenu.ts';
import { findFaults } from '../support/browser/findFaults.ts';
import { moveTo, visit } from '../support/browser/pages.ts';
import { PC, PHONE } from '../support/browser/setUpBrowser.ts';
import { isGallery, LANGUAGES, setUpSweep } from '../support/browser/setUpSweep.ts';
import { sweep } from '../support/browser/sweep.ts';

const { url, platform, openWindow, menuRoutesOf, enter } = await setUpSweep();

describe('no console error, sideways scroll or serious axe finding', { timeout: 600_000 }, () => {
  describe.each([
    [PC, 'light', 0],
    [PHONE, 'dark', 1],
  ] as const)('at %j in %s', (viewport, colorScheme, half) => {
    // Axe sees each page in one of the two looks. A new page does not change which.
    const isForAxe = (route: string) =>
      createHash('sha256').update(route).digest()[0]! % 2 === half;

    it.each(['admin', 'M100001'])('on the pages of %s', async (account) => {
      const routes = (await menuRoutesOf(account)).filter((route) => !isGallery(route));
      expect(routes.length).toBeGreaterThan(3);
      expect(await sweep(await enter(account, viewport, colorScheme), routes, isForAxe)).toEqual(
        [],
      );
    });

    it('on the public pages', async () => {
      const routes = flattenMenu(platform.content.site.publicRoutes)
        .filter(({ type, path }) => type === 'menu' && !path.includes(':'))
        .map(({ path }) => path);
      expect(routes).toContain('/login');
      const page = await openWindow({ baseURL: url, viewport, colorScheme });
      for (const route of routes) {
        await visit(page, `${route}?lang=${LANGUAGES[colorScheme]}`);
        expect.soft(await findFaults(page), route).toEqual([]);
      }
    });
  });
});

it('notices a nameless button and a page that is too wide', async () => {
  const page = await enter('M100001', PHONE, 'light');
  const routes = (await menuRoutesOf('M100001')).slice(1, 3);
  const opened = await moveTo(page, routes[0]!);
  await opened.evaluate((root) => {
    root.insertAdjacentHTML('beforeend', '<button style="width: 200vw"></button>');
  });
  expect(await sweep(page, routes)).toEqual([
    expect.stringMatching(`^${routes[0]}: The page scrolls \\d+ px sideways`),
    expect.stringMatching(`^${routes[0]}: button-name`),
  ]);
});
