import { useCallback } from 'react';
import { holds, type Scope } from '../../contract/expression/evaluate.ts';
import type { Guard } from '../../contract/page/basics.ts';
import { isAllowed } from '../../contract/page/menu.ts';
import { useViewer } from '../session/ViewerContext.ts';
import { useScope } from './ScopeContext.tsx';

/** Gives a function that says whether an element is for this viewer, now. */
export function useIsShown(): (guard: Guard, more?: Scope) => boolean {
  const viewer = useViewer();
  const scope = useScope();
  return useCallback(
    (guard, more) => isAllowed(guard, viewer) && !holds(guard.hide, { ...scope, ...more }, 'hide'),
    [viewer, scope],
  );
}
