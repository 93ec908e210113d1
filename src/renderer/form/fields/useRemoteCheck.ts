import { useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { holds } from '../../../contract/expression/evaluate.ts';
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

  function conclude(): { failure?: string; note?: string } {
    if (error instanceof CallError && error.kind === 'refused') {
      return { failure: Object.values(error.fields)[0] ?? error.message };
    }
    if (!reply) return {};
    const more = { result: reply.data };
    if (check.valid === undefined || holds(check.valid, { ...scope, ...more }, 'check')) {
      return { note: check.note && say(check.note, more) };
    }
    return { failure: check.message ? say(check.message, more) : t('form.notAccepted') };
  }

  let outcome: ReturnType<typeof conclude>;
  try {
    outcome = conclude();
  } catch (broken) {
    outcome = { failure: describeError(broken, t) };
  }

  const { failure, note } = outcome;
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
