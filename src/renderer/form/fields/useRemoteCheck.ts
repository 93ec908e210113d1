import { useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll, holds } from '../../../contract/expression/evaluate.ts';
import { readsFrom } from '../../../contract/expression/pathsOf.ts';
import { isEmpty } from '../../../contract/json.ts';
import type { RemoteCheck } from '../../../contract/page/field.ts';
import { CallError } from '../../data/CallError.ts';
import { inputOf } from '../../data/inputOf.ts';
import { useText } from '../../text/useText.ts';
import { describeError } from '../../ui/describeError.ts';
import { isSame } from '../draft/isSame.ts';
import { useForm } from '../state/FormContext.ts';
import type { FieldState } from '../state/FormState.ts';
import { useSettledRead } from '../state/useSettledRead.ts';
import { useFill } from './useFill.ts';

/**
 * Has the server vet a value, and gives the note for one that passed. A check that gets no answer
 * bars nothing: the submit is checked in any case.
 */
export function useRemoteCheck(check: RemoteCheck, state: FieldState): string | undefined {
  const { t } = useTranslation();
  const say = useText();
  const { store } = useForm();
  const { node, value, scope, hasIssue } = state;
  // A stored name would be found to be taken: by the very record that is being edited.
  const isDue = !isEmpty(value) && !hasIssue && !isSame(value, node.stored);
  const input = isDue ? inputOf(check.call, scope) : undefined;
  const { isPending, reply, error } = useSettledRead(check.call.operation, input);

  function conclude(): { failure?: string; note?: string; filling?: Record<string, unknown> } {
    if (error instanceof CallError && error.kind === 'refused') {
      const faults = Object.entries(error.fields);
      const own = faults.find(([name]) => !isAnotherField(check, name));
      return own || faults.length === 0 ? { failure: own?.[1] ?? error.message } : {};
    }
    if (!reply) return {};
    const more = { result: reply.data };
    if (check.valid === undefined || holds(check.valid, { ...scope, ...more }, 'check')) {
      const filling = check.fill && evaluateAll(check.fill, { ...scope, ...more }, 'check');
      return { note: check.note && say(check.note, more), filling };
    }
    return { failure: check.message ? say(check.message, more) : t('form.notAccepted') };
  }

  let outcome: ReturnType<typeof conclude>;
  try {
    outcome = conclude();
  } catch (broken) {
    outcome = { failure: describeError(broken, t) };
  }

  const { failure, note, filling } = outcome;
  useFill(input, isPending ? undefined : filling);
  useLayoutEffect(() => {
    function report(text: string | undefined, isWaiting: boolean): void {
      const failedChecks = new Map(store.get().failedChecks);
      if (failedChecks.get(node.id) !== text) {
        if (text === undefined) failedChecks.delete(node.id);
        else failedChecks.set(node.id, text);
        store.update({ failedChecks });
      }
      store.pending.mark(`check ${node.id}`, isWaiting);
    }
    report(failure, isPending);
    return () => report(undefined, false);
  }, [store, node.id, failure, isPending]);
  return note;
}

/** A fault in an input that comes from another field of the form is that field's to show. */
function isAnotherField({ call }: RemoteCheck, name: string): boolean {
  const source = call.with?.[name];
  return source !== undefined && readsFrom(source, ['form']) && !readsFrom(source, ['value']);
}
