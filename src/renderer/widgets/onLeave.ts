import type { FocusEvent } from 'react';

/** A blur handler for a control of several parts. Moving among those parts is not leaving. */
export function onLeave(act: (() => void) | undefined): (event: FocusEvent) => void {
  return ({ currentTarget, relatedTarget }) => {
    if (!currentTarget.contains(relatedTarget)) act?.();
  };
}
