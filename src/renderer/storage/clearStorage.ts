import { KEY_PREFIX } from './createStorage.ts';

/**
 * What is no cache: the sign-in, her own choices, and the keys of calls with an unknown outcome,
 * without which trying again could act twice.
 */
const LASTING = /^(attempt\.|(session|language|appearance)(@|$))/;

/** Removes Rattan's cached values from a storage area, and leaves everyone else's alone. */
export function clearStorage(area: () => Storage): void {
  try {
    for (const key of Object.keys(area())) {
      const isOurs = key.startsWith(KEY_PREFIX);
      if (isOurs && !LASTING.test(key.slice(KEY_PREFIX.length))) area().removeItem(key);
    }
  } catch {
    // Where storage is forbidden, nothing is in it.
  }
}
