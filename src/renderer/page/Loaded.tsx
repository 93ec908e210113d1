import type { ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { Call, Expression } from '../../contract/page/basics.ts';
import { useRead } from '../data/useRead.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { Let, useScope } from './ScopeContext.tsx';

interface Props {
  call: Call | undefined;
  /** Gives what the children read, in place of the answer itself. */
  record?: Expression;
  /** The name under which the children read the answer. */
  as?: string;
  children: ReactNode;
}

/** Draws its children once a call has answered. With no call, it draws them as they are. */
export function Loaded({ call, record, as = 'data', children }: Props): ReactNode {
  const { status, data, error, retry } = useRead(call);
  const scope = useScope();
  if (!call && record === undefined) return children;
  if (status === 'loading') return <LoadingState />;
  if (error) return <ErrorState error={error} retry={retry} />;

  const loaded = call ? { ...scope, [as]: data } : scope;
  return (
    <Let name={as} value={record === undefined ? data : evaluate(record, loaded, 'record')}>
      {children}
    </Let>
  );
}
