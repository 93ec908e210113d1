import { describe, expect, it } from 'vitest';
import { PC, PHONE, TABLET } from '../support/browser/setUpBrowser.ts';
import { isGallery, setUpSweep } from '../support/browser/setUpSweep.ts';
import { sweep } from '../support/browser/sweep.ts';

const { menuRoutesOf, enter } = await setUpSweep();

// The gallery holds every block and widget, so axe sees it in every look.
describe.each([PC, TABLET, PHONE])(
  'no console error, sideways scroll or serious axe finding at %j',
  (viewport) => {
    it.each(['light', 'dark'] as const)('in %s', async (colorScheme) => {
      const routes = (await menuRoutesOf('admin')).filter(isGallery);
      expect(routes.length).toBeGreaterThan(3);
      expect(await sweep(await enter('admin', viewport, colorScheme), routes)).toEqual([]);
    });
  },
);
