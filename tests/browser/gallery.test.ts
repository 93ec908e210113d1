import { expect, it } from 'vitest';
import { PC, PHONE, TABLET } from '../support/browser/setUpBrowser.ts';
import { isGallery, setUpSweep, type Look } from '../support/browser/setUpSweep.ts';
import { sweep } from '../support/browser/sweep.ts';

const { readers, meet, enter } = await setUpSweep();
const routes = (await meet('admin')).routes.filter(isGallery);

// The gallery holds every block and widget, so axe sees it in every look.
it.each<Look>([
  { viewport: PC, colorScheme: 'light', language: 'en' },
  { viewport: PC, colorScheme: 'dark', language: 'zh-cn' },
  { viewport: TABLET, colorScheme: 'light', language: 'ja' },
  { viewport: TABLET, colorScheme: 'dark', language: 'zh-tw' },
  { viewport: PHONE, colorScheme: 'light', language: 'en' },
  { viewport: PHONE, colorScheme: 'dark', language: 'zh-cn' },
])('the gallery is sound at $viewport.width px, $colorScheme, in $language', async (look) => {
  expect(routes.length).toBeGreaterThan(3);
  const stops = routes.map((route) => ({ address: () => route, isForAxe: true }));
  expect(await sweep(await enter('admin', look), stops, readers[look.language]!)).toEqual([]);
});
