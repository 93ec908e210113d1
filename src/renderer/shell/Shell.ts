import { createContext } from 'react';
import type { Store } from '../runtime/createStore.ts';
import { useProvided } from '../runtime/useProvided.ts';
import type { Appearance } from '../theme/Appearance.ts';
import type { KeptMenu } from './access/createKeptMenu.ts';
import type { Router } from './routing/createRouter.ts';
import type { SiteFiles } from './site/createSiteFiles.ts';

/** What the shell has beyond the runtime that every page has. */
export interface Shell {
  files: SiteFiles;
  router: Router;
  keptMenu: KeptMenu;
  appearance: Store<Appearance>;
  /** The address of the brand's picture. */
  logo: string | undefined;
  /** The document is someone else's, so its root element is left alone. */
  isGuest: boolean;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useProvided(ShellContext, 'the shell');
}
