import { readOwn } from '../../contract/json.ts';
import { createStore, type Store } from '../runtime/createStore.ts';
import type { ValueStorage } from '../storage/createStorage.ts';

export const MODES = ['system', 'light', 'dark'] as const;

export interface Appearance {
  mode: (typeof MODES)[number];
  /** The theme colour as `#rrggbb`. Without it, the style sheet's own. */
  accent?: string | undefined;
}

const NAME = 'appearance';

/** Her choice of night mode and theme colour, kept in this browser. */
export function createAppearance(storage: ValueStorage): Store<Appearance> {
  const stored = storage.read(NAME);
  const accent = readOwn(stored, 'accent');
  const appearance = createStore<Appearance>({
    mode: MODES.find((mode) => mode === readOwn(stored, 'mode')) ?? 'system',
    accent: typeof accent === 'string' && /^#[\da-f]{6}$/i.test(accent) ? accent : undefined,
  });
  appearance.subscribe(() => storage.write(NAME, appearance.get()));
  return appearance;
}
