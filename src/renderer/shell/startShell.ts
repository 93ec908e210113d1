import { SITE_FOLDER } from '../../contract/page/site.ts';
import type { Registry } from '../runtime/Registry.ts';
import type { Runtime } from '../runtime/Runtime.ts';
import { createAppearance } from '../theme/Appearance.ts';
import { createKeptMenu } from './access/createKeptMenu.ts';
import { followSession } from './access/followSession.ts';
import { userQuery } from './access/userQuery.ts';
import { prefetchOverlays } from './pages/prefetchOverlays.ts';
import { pathOf } from './routing/address.ts';
import { createRouter } from './routing/createRouter.ts';
import { findRoute, isLogin, routesOf, toItems } from './routing/routes.ts';
import { reportClearedCache } from './settings/clearCache.ts';
import type { Shell } from './Shell.ts';
import { startingLanguage } from './site/language.ts';
import { openPage } from './site/openPage.ts';
import { openSite, type SiteSource } from './site/openSite.ts';

export interface AppOptions {
  /** The application's own widgets and blocks. */
  registry?: Registry;
  /** The address of the picture beside the application's name. */
  logo?: string;
  /** For a shell in someone else's document, which then says where the site and the routes are. */
  guest?: {
    source: SiteSource;
    basePath: string;
    /** Says that the shell is no longer wanted. */
    signal: AbortSignal;
  };
}

export interface Started {
  runtime: Runtime;
  shell: Shell;
  stop: () => void;
}

/** Fetches the site and its texts, and sets going everything that lives outside React. */
export async function startShell({ registry, logo, guest }: AppOptions): Promise<Started> {
  const base = new URL('.', document.baseURI);
  const { runtime, files } = await openSite(
    guest?.source ?? {
      folder: new URL(SITE_FOLDER, base),
      isStatic: document.querySelector('base[data-static]') !== null,
      registry,
    },
  );
  guest?.signal.throwIfAborted();
  const { site, translator, storage, session, leaveGuard } = runtime;
  await translator.changeLanguage(startingLanguage(site, storage.local));

  const shell: Shell = {
    files,
    router: createRouter(guest?.basePath ?? base.pathname, leaveGuard, site.isStatic),
    keptMenu: createKeptMenu(runtime),
    appearance: createAppearance(storage.local),
    logo,
    isGuest: guest !== undefined,
  };
  // There is no telling whose menu was kept, when the host knows who she is.
  if (runtime.credentials?.getToken) shell.keptMenu.clear();
  const { speak } = shell.files;
  const texts = speak(translator.language).catch(() => speak(site.defaultLanguage));
  const stops = [
    shell.router.listen(),
    followSession(runtime, shell),
    session.share(),
    prefetchOverlays(),
  ];
  const stop = (): void => stops.forEach((one) => one());
  guest?.signal.addEventListener('abort', stop);
  fetchAhead(runtime, shell);

  try {
    await texts;
  } catch (error) {
    stop();
    throw error;
  }
  reportClearedCache(runtime);
  return { runtime, shell, stop };
}

/** The user, the menu and the likely page all travel while the texts do. Failures show later. */
function fetchAhead(runtime: Runtime, { router, keptMenu, files }: Shell): void {
  const { site, session, queries } = runtime;
  const address = pathOf(router.get()) === '/' ? site.home : router.get();
  if (session.get() && !isLogin(site, address)) {
    keptMenu.load();
    if (site.profile.session?.user) void queries.prefetchQuery(userQuery(runtime));
  }
  const routes = routesOf(toItems([...site.publicRoutes, ...site.menu]));
  const item = findRoute(routes, address)?.route.item;
  if (item?.meta.type === 'menu' && item.page) openPage(files, item.page).catch(() => undefined);
}
