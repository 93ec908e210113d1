import { useMedia } from '../runtime/useMedia.ts';

/** The same width as in the style sheets. */
const PHONE = '(width < 640px)';

export function useIsPhone(): boolean {
  return useMedia(PHONE);
}
