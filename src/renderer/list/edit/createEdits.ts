import { createStore, type Store } from '../../runtime/createStore.ts';

export interface Edits {
  /** What she has set and the rows do not show yet, by a name for its place. */
  pending: Store<ReadonlyMap<string, unknown>>;
  /** Shows the values at once, and saves them in their turn. `save` says whether it succeeded. */
  change: (places: string[], value: unknown, save: () => Promise<boolean>) => void;
  /** Waits until all is saved and read again. False if anything was refused meanwhile. */
  finished: () => Promise<boolean>;
}

/**
 * Saves changes one at a time and in order, so that a slow one cannot undo a later one. Of those
 * that wait for the same places, only the last is sent.
 */
export function createEdits(reload: () => Promise<unknown>): Edits {
  const pending = createStore<ReadonlyMap<string, unknown>>(new Map());
  const waiting = new Map<string, () => Promise<boolean>>();
  let running: Promise<boolean> | undefined;

  async function run(): Promise<boolean> {
    let isSaved = true;
    while (waiting.size > 0) {
      for (const [key, save] of waiting) {
        waiting.delete(key);
        if (!(await save())) isSaved = false;
      }
      await reload();
    }
    running = undefined;
    pending.set(new Map());
    return isSaved;
  }

  return {
    pending,
    change(places, value, save) {
      pending.set(new Map([...pending.get(), ...places.map((place) => [place, value] as const)]));
      const key = JSON.stringify(places);
      waiting.delete(key);
      waiting.set(key, save);
      running ??= run();
    },
    finished: () => running ?? Promise.resolve(true),
  };
}
