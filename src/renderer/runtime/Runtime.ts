import type { QueryClient } from '@tanstack/react-query';
import type { i18n as Translator } from 'i18next';
import { createContext } from 'react';
import type { Site } from '../../contract/page/site.ts';
import type { Api } from '../data/createApi.ts';
import type { Toasts } from '../overlay/createToasts.ts';
import type { Credentials } from '../session/Credentials.ts';
import type { SessionStore } from '../session/createSessionStore.ts';
import type { ValueStorage } from '../storage/createStorage.ts';
import type { LeaveGuard } from './createLeaveGuard.ts';
import type { Device } from './detectDevice.ts';
import type { Registry } from './Registry.ts';
import { useProvided } from './useProvided.ts';

/** Everything that lives as long as the application does. The renderer has no globals. */
export interface Runtime {
  site: Site;
  /** The URL of one of the site's assets. */
  assetUrl: (name: string) => string;
  /** Imports an asset that is a module. */
  importAsset: (name: string) => Promise<unknown>;
  registry: Registry;
  device: Device;
  translator: Translator;
  /** `local` lasts; `session` ends with the browser's tab. */
  storage: Record<'local' | 'session', ValueStorage>;
  session: SessionStore;
  credentials?: Credentials | undefined;
  leaveGuard: LeaveGuard;
  api: Api;
  queries: QueryClient;
  toasts: Toasts;
}

export const RuntimeContext = createContext<Runtime | undefined>(undefined);

export function useRuntime(): Runtime {
  return useProvided(RuntimeContext, 'a RuntimeProvider');
}
