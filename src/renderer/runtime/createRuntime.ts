import { QueryClient } from '@tanstack/react-query';
import type { i18n as Translator } from 'i18next';
import type { Site } from '../../contract/page/site.ts';
import { stringifyJson } from '../../contract/wire/losslessJson.ts';
import { createApi } from '../data/createApi.ts';
import { createToasts } from '../overlay/createToasts.ts';
import { createSessionStore } from '../session/createSessionStore.ts';
import { detectDevice } from './detectDevice.ts';
import type { Registry } from './Registry.ts';
import type { Runtime } from './Runtime.ts';

export interface RuntimeOptions {
  site: Site;
  /** The absolute URL of the folder that holds the site's assets, ending in a slash. */
  assetBase: string;
  translator: Translator;
  registry?: Registry;
  importAsset?: Runtime['importAsset'];
}

export function createRuntime(options: RuntimeOptions): Runtime {
  const { site, assetBase, translator, registry = {} } = options;
  const assetUrl = (name: string): string => new URL(name, assetBase).href;
  const { importAsset = (name) => import(/* @vite-ignore */ assetUrl(name)) } = options;
  const device = detectDevice(globalThis.navigator);
  const session = createSessionStore(site);
  const toasts = createToasts();
  const api = createApi({ site, device, session, translator, toasts });
  const queries = new QueryClient({
    defaultOptions: {
      // A failure is shown at once, with a button to try again, rather than retried in silence.
      queries: { retry: false, networkMode: 'always', queryKeyHashFn: stringifyJson },
    },
  });
  return {
    site,
    assetUrl,
    importAsset,
    registry,
    device,
    translator,
    session,
    api,
    queries,
    toasts,
  };
}
