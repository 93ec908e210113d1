import { siteFile, type SiteFile } from '../../../generators/compile/siteFile.ts';
import { SITE_FILE } from '../../contract/page/site.ts';
import type { Platform } from '../Platform.ts';
import { readKeptAsset } from '../studio/assets.ts';

const HASHED = /^[0-9a-f]+\.(js|json)$/;

/** One file of the site as any server last published it, or one that an open page still needs. */
export async function findSiteFile(
  platform: Platform,
  name: string,
): Promise<SiteFile | undefined> {
  const { db, features, publications } = platform;
  const known = (): SiteFile | undefined => siteFile(platform.content, name, features);
  if (name === SITE_FILE) {
    // Without its database the application should still open, and say what is wrong.
    await publications.catchUp(db).catch(() => undefined);
    return known();
  }
  if (!HASHED.test(name) || platform.content.assets.has(name)) return known();

  await publications.catchUp(db);
  const kept = await readKeptAsset(db, name);
  if (kept === undefined) return known();
  return siteFile({ ...platform.content, assets: new Map([[name, kept]]) }, name, features);
}
