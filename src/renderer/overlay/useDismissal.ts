import { useEffect, useEffectEvent } from 'react';
import { useRuntime } from '../runtime/Runtime.ts';
import { isComposing } from '../ui/isComposing.ts';
import { useIsPhone } from '../ui/useIsPhone.ts';

/**
 * Dismisses the dialog with this ID on Escape, and on a phone's Back, while it is the one in front.
 * PrimeReact's own Escape also takes the one that cancels a word, and reaches into hidden tabs.
 */
export function useDismissal(id: string, onDismiss: () => void): void {
  const { leaveGuard } = useRuntime();
  const isPhone = useIsPhone();
  const dismissIfInFront = useEffectEvent((): boolean => {
    const inSight = [...document.querySelectorAll('.rt-modal')].filter(
      (dialog) => !dialog.closest('[hidden]'),
    );
    if (inSight.at(-1)?.id !== id) return false;
    onDismiss();
    return true;
  });

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !isComposing({ nativeEvent: event })) dismissIfInFront();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  // There a dialog looks like a page of its own. On a wider screen it stays with its tab.
  useEffect(
    () => (isPhone ? leaveGuard.addCover(() => dismissIfInFront()) : undefined),
    [isPhone, leaveGuard],
  );
}
