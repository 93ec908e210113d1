import { readOwn } from '../../../contract/json.ts';
import { CONFIG_FILE, SITE_FILE, type Site } from '../../../contract/page/site.ts';
import { fetchJson } from './fetchJson.ts';

/** Fetches the site in a folder. A static one has its API's URL in a file that its host can edit. */
export async function fetchSite(folder: URL, cache?: RequestCache): Promise<Site> {
  const site = await fetchJson<Site>(new URL(SITE_FILE, folder), cache);
  if (!site.isStatic) return site;

  const file = new URL(`../${CONFIG_FILE}`, folder);
  const apiUrl = readOwn(await fetchJson<unknown>(file, 'no-cache'), 'apiUrl');
  if (typeof apiUrl !== 'string') throw new Error(`${file.pathname} has no "apiUrl".`);
  return { ...site, profile: { ...site.profile, baseUrl: new URL(apiUrl || '/', file).href } };
}
