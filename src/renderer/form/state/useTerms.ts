import { useLayoutEffect, useMemo, useState } from 'react';
import type { Operation } from '../../../contract/page/operation.ts';
import { CallError } from '../../data/CallError.ts';
import { termsInput } from '../../data/termsInput.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { isSame } from '../draft/isSame.ts';
import type { FormStore } from './createFormStore.ts';
import { useSelected } from './FormContext.ts';
import { useSettledRead } from './useSettledRead.ts';

export interface Terms {
  /** The first answer is still to come, and the form would be drawn wrong without it. */
  isLoading: boolean;
  /** A failure that she should hear of, as it is not about what she typed. */
  error: Error | null;
  retry: () => void;
}

/** Loads the operation's terms for what is entered, and keeps the form's scope up to date. */
export function useTerms(store: FormStore, source: Operation['terms']): Terms {
  const page = useScope();
  const [selectInput] = useState(() => {
    let last: ReturnType<typeof termsInput>;
    return (form: unknown) => {
      const next = source && termsInput(source, form);
      return isSame(next, last) ? last : (last = next);
    };
  });
  const input = useSelected(store, ({ assessment }) => selectInput(assessment.form));
  const { isPending, reply, error, retry } = useSettledRead(source?.operation, input);

  const isRefused = error instanceof CallError && error.kind === 'refused';
  const current = isRefused ? undefined : reply;
  // The last terms stay in sight while the next are on their way, so that nothing flickers.
  const [shown, setShown] = useState(current);
  if (shown !== current && (current || !isPending)) setShown(current);
  const [isLoading, setIsLoading] = useState(isPending && !current);
  if (isLoading && !isPending) setIsLoading(false);

  const scope = useMemo(() => ({ ...page, terms: shown?.data ?? null }), [page, shown]);
  const hasTerms = !source || current !== undefined;
  useLayoutEffect(() => {
    store.follow({ scope, hasTerms });
    store.pending.mark('terms', isPending);
    return () => store.pending.mark('terms', false);
  }, [store, scope, hasTerms, isPending]);

  const isAboutInput = isRefused && source?.inputs.length !== 0;
  return { isLoading, error: current || isAboutInput ? null : error, retry };
}
