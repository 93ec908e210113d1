import { readOwn } from '../../../contract/json.ts';
import { CONFIG_FILE, SITE_FILE, type Site } from '../../../contract/page/site.ts';
import { fetchJson } from './fetchJson.ts';

/** Fetches the site in a folder. A static one has its API's URL in a file that its host can edit. */
export async function fetchSite(
  folder: URL,
  cache?: RequestCache,
  isStatic = false,
): Promise<Site> {
  const file = new URL(`../${CONFIG_FILE}`, folder);
  const fetchConfig = (): Promise<unknown> => fetchJson(file, 'no-cache');
  const [site, config] = await Promise.all([
    fetchJson<Site>(new URL(SITE_FILE, folder), cache),
    isStatic ? fetchConfig() : undefined,
  ]);
  if (!site.isStatic) return site;

  const apiUrl = readOwn(config ?? (await fetchConfig()), 'apiUrl');
  if (typeof apiUrl !== 'string') throw new Error(`${file.pathname} has no "apiUrl".`);
  return { ...site, profile: { ...site.profile, baseUrl: new URL(apiUrl || '/', file).href } };
}
