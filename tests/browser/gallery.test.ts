import { expect, it } from 'vitest';
import { PC, PHONE, TABLET } from '../support/browser/setUpBrowser.ts';
import { isGallery, setUpSweep, type Look } from '../support/browser/setUpSweep.ts';
import { sweep } from '../support/browser/sweep.ts';
import { IS_SHORT_RUN } from '../support/shortRun.ts';

const { readers, meet, enter } = await setUpSweep();
const routes = (await meet('admin')).routes.filter(isGallery);

const LOOKS: Look[] = [
  { viewport: PC, colorScheme: 'light', language: 'en' },
  { viewport: PC, colorScheme: 'dark', language: 'zh-cn' },
  { viewport: TABLET, colorScheme: 'light', language: 'ja' },
  { viewport: TABLET, colorScheme: 'dark', language: 'zh-tw' },
  { viewport: PHONE, colorScheme: 'light', language: 'en' },
  { viewport: PHONE, colorScheme: 'dark', language: 'zh-cn' },
];

// The gallery holds every block and widget, so axe sees it in every look.
it.each(LOOKS)(
  'the gallery is sound at $viewport.width px, $colorScheme, in $language',
  async (look) => {
    expect(routes.length).toBeGreaterThan(3);
    // In a short run the pages take turns, so that each is seen in two looks: one light and one dark.
    const isItsTurn = (_, at: number) => !IS_SHORT_RUN || at % 3 === LOOKS.indexOf(look) % 3;
    const stops = routes
      .filter(isItsTurn)
      .map((route) => ({ address: () => route, isForAxe: true }));
    expect(await sweep(await enter('admin', look), stops, readers[look.language]!)).toEqual([]);
  },
);
