import type { Page } from '../../../contract/page/page.ts';
import { blockViews } from '../../page/blockViews.ts';
import { preload } from '../../page/onDemand.ts';
import type { SiteFiles } from './createSiteFiles.ts';

/** React shows a suspended block no sooner than 300 ms later, so a shorter wait here is a gain. */
const WAIT_FOR_CODE = 200;

/** Loads a page, and fetches its blocks' code side by side rather than as each is drawn. */
export async function openPage(files: SiteFiles, id: string): Promise<Page | null> {
  const page = await files.loadPage(id);
  const code = (page?.body ?? []).map(({ type }) => preload(blockViews[type]));
  await Promise.race([Promise.all(code), new Promise((done) => setTimeout(done, WAIT_FOR_CODE))]);
  return page;
}
