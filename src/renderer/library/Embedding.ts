import { createContext } from 'react';
import type { OpenSite } from '../shell/site/openSite.ts';
import type { Theme } from '../theme/accentVariables.ts';
import type { RattanProviderProps } from './RattanProvider.tsx';

/** What a provider shares with its pages. */
export interface Embedding {
  /** Undefined until the site and its texts have arrived. */
  opened: OpenSite | undefined;
  /** Set if they did not. */
  retry: (() => void) | undefined;
  theme: Theme;
  variables: Record<string, string> | undefined;
  viewer: RattanProviderProps['viewer'];
}

export const EmbeddingContext = createContext<Embedding | undefined>(undefined);
