import { use, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormBlock } from '../../../contract/page/block.ts';
import { useSend } from '../../action/useSend.tsx';
import { saveDownload } from '../../data/saveDownload.ts';
import { useSteps } from '../../action/useSteps.ts';
import { CallError } from '../../data/CallError.ts';
import { CloseContext } from '../../overlay/CloseContext.ts';
import { useOperations } from '../../page/OperationsContext.ts';
import { useUnsaved } from '../../page/UnsavedContext.ts';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { keepsDrafts } from '../../session/keepsDrafts.ts';
import { describeError } from '../../ui/describeError.ts';
import { isChanged } from '../draft/isChanged.ts';
import { withoutSecrets } from '../draft/withoutSecrets.ts';
import type { FormStore } from '../state/createFormStore.ts';
import { useSelected } from '../state/FormContext.ts';
import type { Snapshot } from '../state/FormState.ts';
import { ownRefusal, plainRefusal, serverRefusal } from './refusals.ts';
import { openSteps } from './steps.ts';

/** Gives the function that moves a form on: to its next step, or from the last one to the server. */
export function useSubmit(block: FormBlock, store: FormStore): () => Promise<void> {
  const { t } = useTranslation();
  const send = useSend();
  const runSteps = useSteps();
  const closer = use(CloseContext);
  const operationOf = useOperations();
  const operation = block.call && operationOf(block.call.operation);
  const markSaved = useGuard(block, store);
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  /** Waits for uploads, checks and terms. False if an upload ended with nothing to show for it. */
  async function finishWork(): Promise<boolean> {
    const before = store.get().fields;
    const working = store.pending.owners().filter((id) => before.has(id));
    await store.pending.finished();
    return working.every((id) => store.get().fields.get(id)?.value !== before.get(id)?.value);
  }

  function startAfresh(sent: Snapshot): void {
    if (!block.load && !block.values) return store.restart();
    if (block.reset) return store.restart(store.get().scope.data);
    // What she changed while the answer was on its way has not been saved.
    if (store.get().draft !== sent.draft && isChanged(store.get().draft)) return;
    store.restart(store.assess(withoutSecrets(sent.draft, operation?.secrets)).form);
  }

  async function handOver(sent: Snapshot): Promise<void> {
    const { form, payload } = sent.assessment;
    const reply = operation && (await send(operation, payload(), { quiet: true }));
    if (operation && !reply) return;
    if (reply && operation?.answer === 'file') saveDownload(reply, operation.id);

    store.update({ isSaved: true });
    markSaved();
    if (reply && !closer) startAfresh(sent);
    const scope = { terms: sent.scope.terms, form, result: reply?.data };
    const hasRun = await runSteps(block.then, scope);
    // With no call of its own, the form has succeeded only if its steps have.
    if (!reply && !hasRun) return;
    if (closer) closer.close();
    else if (!reply) startAfresh(sent);
  }

  async function advance(): Promise<void> {
    const isComplete = await finishWork();
    if (!isMounted.current) return;
    const state = store.get();
    if (!isComplete) return store.update(plainRefusal(state, t('form.unfinished')));

    const next = openSteps(block.steps, state).find((step) => step > state.step);
    const refusal = ownRefusal(block.steps, state, next === undefined);
    if (refusal) return store.update(refusal);
    if (next !== undefined) return store.update({ step: next, tried: undefined });

    store.update({ refusals: new Map() });
    try {
      await handOver(state);
    } catch (error) {
      if (error instanceof CallError && error.kind === 'refused') {
        store.noteRefusal(error.key, error.data);
      }
      store.update(
        error instanceof CallError
          ? serverRefusal(block.steps, store.get(), state.assessment.places, error)
          : plainRefusal(store.get(), describeError(error, t)),
      );
    }
  }

  return async () => {
    if (store.get().isSending) return;
    store.update({ isSending: true, remarks: [] });
    try {
      await advance();
    } finally {
      store.update({ isSending: false, isSaved: false });
    }
  };
}

/** Has the surroundings ask before changes are lost. An expired session keeps them, so it need not. */
function useGuard({ guard }: FormBlock, store: FormStore): () => void {
  const { session } = useRuntime();
  const isKept = useStore(session.expired) && keepsDrafts(session);
  const hasChanges = useSelected(store, ({ draft, isSaved }) => !isSaved && isChanged(draft));
  return useUnsaved(guard && hasChanges && !isKept);
}
