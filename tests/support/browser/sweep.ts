import type { Page } from 'playwright-core';
import type { Proofreader } from '../language/Proofreader.ts';
import { findBarriers, findOverflow } from './findFaults.ts';
import { moveTo } from './pages.ts';
import { shownTexts } from './shownTexts.ts';

/** The same on every page, and much to read, so axe sees it only beside the first. */
const MENU = '.rt-menu';

/** A warning that a page itself words is no fault. */
const ALERT = '[data-page-state] [role=alert]:not([data-block=text] .rt-notice)';

export type ReaderAt = (address: string) => Proofreader;

export interface Stop {
  /** Asked for only on arrival, since a record may be short-lived. */
  address: () => Promise<string> | string;
  isForAxe: boolean;
}

/** The open page's alerts and sideways scroll, and the texts that do not belong in its language. */
export async function findFlaws(page: Page, reader: Proofreader): Promise<string[]> {
  const [alerts, overflow, texts] = await Promise.all([
    page.locator(ALERT).allTextContents(),
    findOverflow(page),
    shownTexts(page),
  ]);
  return [
    ...alerts.filter(Boolean).map((text) => `alert: ${text}`),
    ...overflow,
    ...texts.flatMap((text) => reader.faultsIn(text)),
  ];
}

/** Opens each page, and gives its error state, its flaws and its serious axe findings. */
export async function sweep(page: Page, stops: Stop[], readerAt: ReaderAt): Promise<string[]> {
  const faults = new Map<string, string>();
  const first = stops.find(({ isForAxe }) => isForAxe);
  for (const stop of stops) {
    let address: string;
    try {
      address = await stop.address();
      await moveTo(page, address);
    } catch (error) {
      faults.set(String(error), String(error));
      continue;
    }
    const found = await findFlaws(page, readerAt(address));
    if (stop.isForAxe) found.push(...(await findBarriers(page, stop === first ? [] : [MENU])));
    // A fault of the shell would otherwise be told once for each page.
    for (const fault of found) if (!faults.has(fault)) faults.set(fault, `${address}: ${fault}`);
  }
  return [...faults.values()];
}
