import { useMemo, type ReactNode } from 'react';
import { ScopeContext } from '../../page/ScopeContext.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';

/** Lets the expressions inside read `form` and `terms`. They draw again at every change. */
export function LiveScope({ children }: { children: ReactNode }): ReactNode {
  const { store } = useForm();
  const outer = useSelected(store, (state) => state.scope);
  const form = useSelected(store, (state) => state.assessment.form);
  const scope = useMemo(() => ({ ...outer, form }), [outer, form]);
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}
