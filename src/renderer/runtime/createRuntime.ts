import { QueryClient } from '@tanstack/react-query';
import type { i18n as Translator } from 'i18next';
import { SITE_FOLDER, type Site } from '../../contract/page/site.ts';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { createApi } from '../data/createApi.ts';
import { READS } from '../data/readQuery.ts';
import { createToasts } from '../overlay/createToasts.ts';
import { createSessionStore } from '../session/createSessionStore.ts';
import { hostSession } from '../session/hostSession.ts';
import { createStorage } from '../storage/createStorage.ts';
import { createLeaveGuard } from './createLeaveGuard.ts';
import { detectDevice } from './detectDevice.ts';
import type { Registry } from './Registry.ts';
import type { Runtime } from './Runtime.ts';

export interface RuntimeOptions {
  site: Site;
  /** The absolute URL of the folder that holds the site's assets, ending in a slash. */
  assetBase: string;
  translator: Translator;
  registry?: Registry;
  credentials?: Runtime['credentials'];
  importAsset?: Runtime['importAsset'];
}

export function createRuntime(options: RuntimeOptions): Runtime {
  const { site, assetBase, translator, registry = {}, credentials } = options;
  const assetUrl = (name: string): string => new URL(name, assetBase).href;
  const { importAsset = (name) => import(/* @vite-ignore */ assetUrl(name)) } = options;
  const device = detectDevice(globalThis.navigator);
  const { pathname } = new URL(assetBase);
  const scope = pathname === `/${SITE_FOLDER}` ? '' : `@${pathname}`;
  const storage = {
    local: createStorage(() => localStorage, scope),
    session: createStorage(() => sessionStorage, scope),
  };
  const session = credentials?.getToken ? hostSession() : createSessionStore(site, storage.local);
  const toasts = createToasts();
  const api = createApi({ site, device, session, credentials, translator, toasts });
  const queries = new QueryClient({
    defaultOptions: {
      // A failure is shown at once, with a button to try again, rather than retried in silence.
      queries: { retry: false, networkMode: 'always', queryKeyHashFn: stringifyJson },
    },
  });
  // Answers may be translated. They are replaced in place, so a form drawn from one loses nothing.
  translator.on('languageChanged', () => {
    const reads = { queryKey: [READS] };
    void queries.cancelQueries(reads).then(() => queries.invalidateQueries(reads));
  });
  return {
    site,
    assetUrl,
    importAsset,
    registry,
    device,
    translator,
    storage,
    session,
    credentials,
    leaveGuard: createLeaveGuard(),
    api,
    queries,
    toasts,
  };
}
