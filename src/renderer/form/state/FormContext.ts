import { createContext, useSyncExternalStore } from 'react';
import { useProvided } from '../../runtime/useProvided.ts';
import type { FormStore } from './createFormStore.ts';
import type { Snapshot } from './FormState.ts';

export interface FormServices {
  store: FormStore;
  /** Makes a node's ID unique in the document. */
  idPrefix: string;
  /** Says that she has left a field. */
  leave: (id: string) => void;
}

export const FormContext = createContext<FormServices | undefined>(undefined);

export function useForm(): FormServices {
  return useProvided(FormContext, 'a form');
}

/** Follows one part of a form's state. `select` must not build a new object. */
export function useSelected<Part>(store: FormStore, select: (state: Snapshot) => Part): Part {
  return useSyncExternalStore(store.subscribe, () => select(store.get()));
}
