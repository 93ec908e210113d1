import { useEffect, useRef, useState, type RefObject } from 'react';
import { useIsPhone } from '../../ui/useIsPhone.ts';
import type { FormStore } from '../state/createFormStore.ts';
import { useSelected } from '../state/FormContext.ts';
import { focusWithin } from './focusWithin.ts';

const OPEN_STEP = '.rt-form-step:not([hidden])';

/** Moves the focus to the first error after a refused submit, and to a step or dialog as it opens. */
export function useFormFocus(
  store: FormStore,
  isDrawn: boolean,
): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const step = useSelected(store, (state) => state.step);
  const refusalCount = useSelected(store, (state) => state.refusalCount);
  const last = useRef({ step, refusalCount });

  // On a phone, the keyboard would cover the form before she has seen it.
  const [startsInFocus] = useState(!useIsPhone());
  useEffect(() => {
    if (isDrawn && startsInFocus && form.current && leadsIdleDialog(form.current)) {
      focusWithin(form.current.querySelector(OPEN_STEP));
    }
  }, [isDrawn, startsInFocus]);

  useEffect(() => {
    const find = (selector: string): Element | null | undefined =>
      form.current?.querySelector(selector);
    if (refusalCount !== last.current.refusalCount) {
      const field = find(`${OPEN_STEP} [data-invalid]`);
      const refused = find('[data-barred]') ?? field ?? find('[data-remarks]');
      focusWithin(refused);
      // The focus alone may leave the message under a bar at the foot of the screen.
      (refused?.querySelector('[data-tone="danger"]') ?? refused)?.scrollIntoView({
        block: 'center',
      });
      // She cannot see a password to mend it, so what she types next replaces it.
      const focused = find('input[type="password"]:focus');
      if (focused instanceof HTMLInputElement) focused.select();
    } else if (step !== last.current.step) {
      focusWithin(find(OPEN_STEP));
    }
    last.current = { step, refusalCount };
  }, [step, refusalCount]);
  return form;
}

/** Whether a form is the first thing in a dialog whose content does not have the focus yet. */
function leadsIdleDialog(form: HTMLFormElement): boolean {
  const content = form.closest('.rt-modal .p-dialog-content');
  if (!content || content.contains(document.activeElement)) return false;
  return content.querySelector('.rt-block') === form.closest('.rt-block');
}
