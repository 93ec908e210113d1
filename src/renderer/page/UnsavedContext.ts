import { createContext, use, useEffect, useId } from 'react';

/**
 * Provided by whatever can throw a form away, such as a tab or a dialog, so that it can ask first.
 * `mark` takes effect at once, so a form can clear it and leave in one go.
 */
export interface Unsaved {
  mark: (owner: string, hasChanges: boolean) => void;
}

export const UnsavedContext = createContext<Unsaved>({ mark: () => undefined });

/** Tells the surroundings about unsaved changes. Gives a function that says they are now saved. */
export function useUnsaved(hasChanges: boolean): () => void {
  const { mark } = use(UnsavedContext);
  const owner = useId();
  useEffect(() => {
    mark(owner, hasChanges);
    return () => mark(owner, false);
  }, [mark, owner, hasChanges]);
  return () => mark(owner, false);
}
