import type { FormStep } from '../../../contract/page/block.ts';
import type { FormStore } from '../state/createFormStore.ts';
import { useSelected } from '../state/FormContext.ts';
import { openSteps } from '../submit/steps.ts';

export interface Progress {
  step: number;
  /** The steps that have anything to ask. */
  open: number[];
  previous: number | undefined;
  isLast: boolean;
  goTo: (step: number) => void;
}

/** Where she is among a form's steps. */
export function useProgress(steps: FormStep[], store: FormStore): Progress {
  const step = useSelected(store, (state) => state.step);
  // Text compares by value, so this draws again only when a step comes or goes.
  const listed = useSelected(store, (state) => openSteps(steps, state).join());
  const open = listed.split(',').map(Number);
  return {
    step,
    open,
    previous: open.findLast((other) => other < step),
    isLast: open.every((other) => other <= step),
    goTo(other) {
      if (!store.get().isSending) store.update({ step: other, tried: undefined });
    },
  };
}
