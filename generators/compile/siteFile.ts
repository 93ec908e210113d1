import { withFeatures } from '../../src/contract/page/menu.ts';
import { SITE_FILE } from '../../src/contract/page/site.ts';
import type { CompiledProject } from './compileProject.ts';

export interface SiteFile {
  content: string;
  headers: { 'content-type': string; 'cache-control': string };
}

export const FOR_GOOD = 'public, max-age=31536000, immutable';

/** One file of a site's folder, for a server that has these features on. */
export function siteFile(
  { site, assets }: CompiledProject,
  name: string,
  features: readonly string[],
): SiteFile | undefined {
  const menus = (): object => ({
    menu: withFeatures(site.menu, features),
    publicRoutes: withFeatures(site.publicRoutes, features),
  });
  const content = name === SITE_FILE ? JSON.stringify({ ...site, ...menus() }) : assets.get(name);
  if (content === undefined) return undefined;

  const type = name.endsWith('.js') ? 'text/javascript' : 'application/json';
  const caching = name === SITE_FILE ? 'no-cache' : FOR_GOOD;
  return {
    content,
    headers: { 'content-type': `${type}; charset=utf-8`, 'cache-control': caching },
  };
}
