import { useEffect, useRef, type RefObject } from 'react';
import type { FormStore } from '../state/createFormStore.ts';
import { useSelected } from '../state/FormContext.ts';
import { focusWithin } from './focusWithin.ts';

const OPEN_STEP = '.rt-form-step:not([hidden])';

/** Moves the focus to the first error after a refused submit, and to a step as it opens. */
export function useFormFocus(store: FormStore): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const step = useSelected(store, (state) => state.step);
  const refusalCount = useSelected(store, (state) => state.refusalCount);
  const last = useRef({ step, refusalCount });

  useEffect(() => {
    const find = (selector: string): Element | null | undefined =>
      form.current?.querySelector(selector);
    if (refusalCount !== last.current.refusalCount) {
      const field = find(`${OPEN_STEP} [data-invalid]`);
      focusWithin(find('[data-barred]') ?? field ?? find('[data-remarks]'));
    } else if (step !== last.current.step) {
      focusWithin(find(OPEN_STEP));
    }
    last.current = { step, refusalCount };
  }, [step, refusalCount]);
  return form;
}
