import { useMedia } from '../runtime/useMedia.ts';
import type { Theme } from './accentVariables.ts';
import type { Appearance } from './Appearance.ts';

/** The theme that a mode comes to on this device, now. */
export function useTheme(mode: Appearance['mode']): Theme {
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return mode === 'system' ? system : mode;
}
