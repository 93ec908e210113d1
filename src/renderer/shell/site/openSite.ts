import type { Site } from '../../../contract/page/site.ts';
import { createTranslator } from '../../../contract/text/createTranslator.ts';
import { createRuntime } from '../../runtime/createRuntime.ts';
import type { Registry } from '../../runtime/Registry.ts';
import type { Runtime } from '../../runtime/Runtime.ts';
import type { Credentials } from '../../session/Credentials.ts';
import { createSiteFiles, type SiteFiles } from './createSiteFiles.ts';
import { fetchSite } from './fetchSite.ts';

/** Where a site is, and what the application adds to it. */
export interface SiteSource {
  folder: URL;
  cache?: RequestCache | undefined;
  /** Known beforehand to be a static site. */
  isStatic?: boolean;
  /** Changes the site each time that it is fetched. */
  adjust?: (site: Site) => Site;
  registry?: Registry | undefined;
  credentials?: Credentials;
}

export interface OpenSite {
  runtime: Runtime;
  files: SiteFiles;
}

/** Fetches a site and makes its runtime. No texts are loaded yet, and nothing is listening. */
export async function openSite(source: SiteSource): Promise<OpenSite> {
  const { folder, isStatic, adjust = (site) => site, registry = {}, credentials } = source;
  // A plain file server says nothing of caching, so a browser might keep an old site for days.
  const site = adjust(await fetchSite(folder, isStatic ? 'no-cache' : source.cache, isStatic));
  reportUnregistered(site, registry);
  const translator = createTranslator({}, site.defaultLanguage);
  return {
    runtime: createRuntime({ site, assetBase: folder.href, translator, registry, credentials }),
    files: createSiteFiles(site, folder, translator, adjust),
  };
}

/** Tells the developer at the start, rather than a user when she opens the one page that needs it. */
function reportUnregistered({ expects }: Site, registry: Registry): void {
  for (const kind of ['widgets', 'blocks'] as const) {
    for (const name of expects?.[kind] ?? []) {
      if (Object.hasOwn(registry[kind] ?? {}, name)) continue;
      console.error(`rattan.yaml lists "${name}" under ${kind}, but registry.${kind} lacks it.`);
    }
  }
}
