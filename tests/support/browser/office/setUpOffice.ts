import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { settled, submitLogin, visit } from '../pages.ts';
import { setUpBrowser, type WindowOptions } from '../setUpBrowser.ts';
import type { Variant } from './project.ts';
import { startOffice, type Office } from './startOffice.ts';

interface Options extends WindowOptions {
  variant?: Variant;
}

export interface InOffice {
  page: Page;
  office: Office;
}

/** Gives each test an office of its own, and a window: empty, or signed in at an address. */
export function setUpOffice() {
  const openWindow = setUpBrowser();

  async function arrive({ variant, ...options }: Options = {}): Promise<InOffice> {
    const office = await startOffice(variant);
    onTestFinished(office.close);
    return { office, page: await openWindow({ baseURL: office.url, ...options }) };
  }

  async function enter(address: string, options?: Options): Promise<InOffice> {
    const here = await arrive(options);
    await visit(here.page, address);
    await submitLogin(here.page, 'ada');
    await settled(here.page);
    return here;
  }

  return { arrive, enter };
}
