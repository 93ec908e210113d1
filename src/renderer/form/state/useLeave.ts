import { useCallback, useEffect, useRef } from 'react';
import type { FormStore } from './createFormStore.ts';

const RELEASES = ['mouseup', 'dragend', 'keydown'] as const;

/**
 * Gives the function that shows a field's issue once she has left it. Pressing a button is one way
 * to leave, and an error that pushed the button away before the release would make the click miss.
 */
export function useLeave(store: FormStore): (id: string) => void {
  /** The fields left during the present press, if there is one. */
  const held = useRef<string[] | undefined>(undefined);

  useEffect(() => {
    function press(): void {
      held.current ??= [];
    }
    // By the time of the release, the browser has settled what was clicked.
    function release(): void {
      const left = held.current ?? [];
      held.current = undefined;
      for (const id of left) store.reveal(id);
    }
    document.addEventListener('mousedown', press, true);
    for (const type of RELEASES) document.addEventListener(type, release, true);
    return () => {
      document.removeEventListener('mousedown', press, true);
      for (const type of RELEASES) document.removeEventListener(type, release, true);
    };
  }, [store]);

  return useCallback(
    (id) => (held.current ? void held.current.push(id) : store.reveal(id)),
    [store],
  );
}
