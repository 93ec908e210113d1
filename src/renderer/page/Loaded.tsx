import type { ReactNode } from 'react';
import type { Call } from '../../contract/page/basics.ts';
import { useRead } from '../data/useRead.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { Let } from './ScopeContext.tsx';

interface Props {
  call: Call | undefined;
  /** The name under which the children read the answer. */
  as?: string;
  children: ReactNode;
}

/** Draws its children once a call has answered. With no call, it draws them as they are. */
export function Loaded({ call, as = 'data', children }: Props): ReactNode {
  const { status, data, error, retry } = useRead(call);
  if (!call) return children;
  if (status === 'loading') return <LoadingState />;
  if (error) return <ErrorState error={error} retry={retry} />;
  return (
    <Let name={as} value={data}>
      {children}
    </Let>
  );
}
