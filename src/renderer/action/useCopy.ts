import { useCallback } from 'react';
import { useRuntime } from '../runtime/Runtime.ts';
import { copyText } from './copyText.ts';

/** Gives a function that copies text and says how that went. */
export function useCopy(): (text: string) => Promise<void> {
  const { toasts, translator } = useRuntime();
  return useCallback(
    async (text) => {
      if (await copyText(text)) toasts.show('success', translator.t('ui.copied'));
      else toasts.show('danger', translator.t('ui.copyFailed'));
    },
    [toasts, translator],
  );
}
