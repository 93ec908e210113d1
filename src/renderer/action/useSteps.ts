import { use } from 'react';
import type { Scope } from '../../contract/expression/evaluate.ts';
import type { Step } from '../../contract/page/action.ts';
import { CallError } from '../data/CallError.ts';
import { CloseContext } from '../overlay/CloseContext.ts';
import { useOpenOverlay } from '../overlay/OverlayHost.tsx';
import { useAsk } from '../overlay/useAsk.tsx';
import { useNavigation } from '../page/Navigation.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import { describeError } from '../ui/describeError.ts';
import { runSteps } from './runSteps.tsx';
import { useCopy } from './useCopy.ts';
import { useSend } from './useSend.tsx';

/** Says whether every step ran. It never throws: what went wrong has been shown. */
export type RunSteps = (steps: Step[], more?: Scope) => Promise<boolean>;

/** Gives a function that runs steps in the present scope, joined by `more`. */
export function useSteps(): RunSteps {
  const runtime = useRuntime();
  const scope = useScope();
  const around = {
    runtime,
    navigation: useNavigation(),
    closer: use(CloseContext),
    operationOf: useOperations(),
    send: useSend(),
    ask: useAsk(),
    open: useOpenOverlay(),
    copy: useCopy(),
  };

  return async (steps, more) => {
    try {
      return await runSteps(steps, { ...scope, ...more }, around);
    } catch (error) {
      if (!(error instanceof CallError)) {
        runtime.toasts.show('danger', describeError(error, runtime.translator.t));
      }
      return false;
    }
  };
}
