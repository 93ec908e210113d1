import { useEffect } from 'react';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { useRuntime, type Runtime } from '../../runtime/Runtime.ts';
import type { Draft } from '../draft/Draft.ts';
import { isChanged } from '../draft/isChanged.ts';
import { withoutSecrets } from '../draft/withoutSecrets.ts';
import type { FormStore } from './createFormStore.ts';

/** In memory only, so nothing that she typed is left behind in a shared browser. */
const shelves = new WeakMap<Runtime, Map<string, Draft>>();

function shelfOf(runtime: Runtime): Map<string, Draft> {
  const shelf = shelves.get(runtime) ?? new Map<string, Draft>();
  shelves.set(runtime, shelf);
  return shelf;
}

/** A session with no ID might be anyone's, so nothing is kept for it. */
function slotOf({ session }: Runtime, formKey: string): string | undefined {
  const owner = session.get()?.id;
  return owner === undefined ? undefined : stringifyJson([owner, formKey]);
}

/** The draft that this person had in this form when her session expired. */
export function keptDraft(runtime: Runtime, formKey: string): Draft | undefined {
  return shelfOf(runtime).get(slotOf(runtime, formKey) ?? '');
}

/** Keeps the draft, without its passwords, if the form is taken away by an expired session. */
export function useKeptDraft(store: FormStore, formKey: string, secrets?: string[]): void {
  const runtime = useRuntime();
  useEffect(() => {
    const { session } = runtime;
    const shelf = shelfOf(runtime);
    const slot = slotOf(runtime, formKey);
    if (slot === undefined) return undefined;
    shelf.delete(slot);

    // On the way to the login page the session ends, which also clears `expired`.
    let expiredKey = session.expired.get() ? session.get()?.key : undefined;
    const unsubscribe = session.expired.subscribe(() => {
      if (session.expired.get()) expiredKey = session.get()?.key;
    });
    return () => {
      unsubscribe();
      const present = session.get()?.key;
      const isInterrupted = expiredKey !== undefined && (present ?? expiredKey) === expiredKey;
      const draft = withoutSecrets(store.get().draft, secrets);
      if (isInterrupted && isChanged(draft)) shelf.set(slot, draft);
    };
  }, [runtime, store, formKey, secrets]);
}
