import type { MouseEvent } from 'react';

/** With a key held down, a click on a link is the browser's: a new tab, a new window, a download. */
export function isPlainClick({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return !(ctrlKey || metaKey || shiftKey || altKey);
}
