import type { Brief, Findings, Host } from '../Findings.ts';
import { Tour } from './Tour.ts';
import { recordCalls } from './recordCalls.ts';
import { navigate, tourPage } from './tourPage.ts';
import { settle } from './waiting.ts';

// This runs inside the previewed application. It uses only what a person could: the page's
// controls, and its address. Being there saves a round trip to the browser for every click.

const calls = recordCalls();
let tour: Tour | undefined;

Object.assign(window, {
  async startTour(brief: Brief): Promise<void> {
    // Laying out and painting pages that nobody looks at would take most of the time.
    document.body.style.display = 'none';
    tour = new Tour(brief, window as unknown as Host, calls);
    await settle(tour);
  },
  async tourRoute(address: string): Promise<Findings | undefined> {
    const current = tour;
    await current?.attempt('page', address, async () => {
      await navigate(current, address);
      await tourPage(current);
    });
    return current?.takeFindings();
  },
});
