import { expect } from 'vitest';
import { DEMO_PASSWORD } from '../../../src/server/demo/people.ts';
import { Api } from '../server/Api.ts';
import { startDemoServer } from '../server/startDemoServer.ts';
import { signIn } from './pages.ts';
import { setUpBrowser, type PC } from './setUpBrowser.ts';
import { routesOf } from './sweep.ts';

export const isGallery = (route: string) => route.startsWith('/gallery/');
export const LANGUAGES = { light: 'en', dark: 'zh-cn' };

/** A demo server and a browser, for a file that goes through many pages. */
export async function setUpSweep() {
  const { url, platform } = await startDemoServer();
  const openWindow = setUpBrowser();

  /** From the server, so that a new page is covered by itself. */
  async function menuRoutesOf(account: string) {
    const caller = await new Api(url, platform.project.contract).signIn(account, DEMO_PASSWORD);
    return routesOf((await caller.get('getMyMenu')).menu);
  }

  async function enter(account: string, viewport: typeof PC, colorScheme: 'light' | 'dark') {
    const page = await openWindow({ baseURL: url, viewport, colorScheme, reducedMotion: 'reduce' });
    await signIn(page, account, LANGUAGES[colorScheme]);
    expect(await page.locator('.rattan').getAttribute('data-theme')).toBe(colorScheme);
    return page;
  }

  return { url, platform, openWindow, menuRoutesOf, enter };
}
