import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { flattenMenu } from '../../src/contract/page/menu.ts';
import { findBarriers } from '../support/browser/findFaults.ts';
import { moveTo, visit } from '../support/browser/pages.ts';
import { recordAddresses, type Account } from '../support/browser/recordAddresses.ts';
import { PC, PHONE } from '../support/browser/setUpBrowser.ts';
import { isGallery, setUpSweep, type Look } from '../support/browser/setUpSweep.ts';
import { findFlaws, sweep, type Stop } from '../support/browser/sweep.ts';
import { IS_SHORT_RUN } from '../support/shortRun.ts';

const LOOKS: Look[] = [
  { language: 'en', viewport: PC, colorScheme: 'light' },
  { language: 'zh-cn', viewport: PHONE, colorScheme: 'dark' },
  { language: 'zh-tw', viewport: PC, colorScheme: 'dark' },
  { language: 'ja', viewport: PHONE, colorScheme: 'light' },
];

const { platform, readers, meet, open, enter } = await setUpSweep();
const people = { admin: await meet('admin'), M100001: await meet('M100001') };
const records = recordAddresses(platform);

/** The look in which axe sees a page, or a short run opens it. A new page does not change which. */
const ownLookOf = (route: string) =>
  LOOKS[createHash('sha256').update(route).digest()[0]! % LOOKS.length];

function stopsOf(account: Account, look: Look): Stop[] {
  const { caller, routes } = people[account];
  return routes.flatMap((route) => {
    const address = route in records ? records[route]![account] : () => route;
    if (!address || isGallery(route)) return [];
    const isOwnLook = ownLookOf(route) === look;
    if (IS_SHORT_RUN && !isOwnLook) return [];
    return { address: () => address(caller), isForAxe: isOwnLook && !IS_SHORT_RUN };
  });
}

it('has every language, and a record for every route with a parameter', () => {
  expect(LOOKS.map(({ language }) => language).sort()).toEqual(Object.keys(readers).sort());
  const opened = Object.entries(people).flatMap(([account, { routes }]) =>
    routes.filter((route) => records[route]?.[account]),
  );
  const needed = flattenMenu(platform.content.menu)
    .map(({ path }) => path)
    .filter((path) => path.includes('/:') || path in records);
  expect(new Set(opened), 'see tests/support/browser/recordAddresses.ts').toEqual(new Set(needed));
});

describe.each(LOOKS)('in $language, $colorScheme, at $viewport.width px', (look) => {
  const readerAt = readers[look.language]!;

  it.each(['admin', 'M100001'] as const)(
    'the pages of %s are sound',
    async (account) => {
      const stops = stopsOf(account, look);
      expect(stops.length).toBeGreaterThan(IS_SHORT_RUN ? 5 : 20);
      expect(await sweep(await enter(account, look), stops, readerAt)).toEqual([]);
    },
    600_000,
  );

  // A page is ready before its preview's rows have come, so the sweep may not see them.
  it.skipIf(IS_SHORT_RUN)('the studio’s preview is sound with its rows', async () => {
    const address = '/studio/pages/admin%2Flog';
    const page = await enter('admin', look);
    await moveTo(page, address);
    await page.locator('.rt-preview').getByText('Daily Summit').first().waitFor();
    expect(await findFlaws(page, readerAt(address))).toEqual([]);
    expect(await findBarriers(page)).toEqual([]);
  });

  it('the public pages are sound', async () => {
    const { left } = await people.M100001.caller.get('getInvitations');
    const queries = {
      '/user_register': `?inviteCode=${left.code}`,
      '/user_register/welcome': '?memberNo=M100002',
    };
    const routes = flattenMenu(platform.content.site.publicRoutes).map(({ path }) => path);
    expect(routes).toContain('/login');
    const page = await open(look);
    await visit(page, `/login?lang=${look.language}`);
    for (const route of routes) {
      await moveTo(page, route + (queries[route] ?? ''));
      expect.soft(await findFlaws(page, readerAt(route)), route).toEqual([]);
      if (LOOKS.indexOf(look) < 2) expect.soft(await findBarriers(page), route).toEqual([]);
    }
  });
});

it('notices each kind of fault, and a page in error', async () => {
  const page = await enter('M100001', LOOKS[3]!);
  await (
    await moveTo(page, '/notices')
  ).evaluate((root) => {
    const faulty = `<button style="width: 200vw"></button><p>Wallet</p><p title="menu.nothing">钱包</p>
      <p lang="en">English</p><p hidden>Unseen</p><p role="alert">エラー</p>`;
    root.insertAdjacentHTML('beforeend', faulty);
  });
  const sweepOne = (address: string) =>
    sweep(page, [{ address: () => address, isForAxe: true }], readers.ja!);
  expect(await sweepOne('/notices')).toEqual([
    '/notices: alert: エラー',
    expect.stringMatching(/^\/notices: The page scrolls \d+ px sideways/),
    '/notices: English (Wallet) in "Wallet"',
    '/notices: raw key (menu.nothing) in "menu.nothing"',
    '/notices: foreign character (钱) in "钱包"',
    expect.stringMatching(/^\/notices: button-name/),
  ]);

  await page.route(/rewardLogService\/getDataList/, (route) =>
    route.fulfill({ json: { code: 0 } }),
  );
  expect(await sweepOne('/revenueDetails')).toEqual([expect.stringMatching(/Details: .*'error'/s)]);
});
