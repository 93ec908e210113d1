import { createContext, use, useMemo, type ReactNode } from 'react';
import type { Scope } from '../../contract/expression/evaluate.ts';

export const ScopeContext = createContext<Scope>({});

/** The names that expressions can read at this place in the page. */
export function useScope(): Scope {
  return use(ScopeContext);
}

interface Props {
  name: string;
  value: unknown;
  children: ReactNode;
}

/** Lets the expressions inside read `value` as `name`. */
export function Let({ name, value, children }: Props): ReactNode {
  const outer = useScope();
  const scope = useMemo(() => ({ ...outer, [name]: value }), [outer, name, value]);
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}
