import { useQuery } from '@tanstack/react-query';
import type { Call } from '../../contract/page/basics.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';
import type { Input } from './encodeInput.ts';
import { inputOf } from './inputOf.ts';
import { NO_READ, readQuery } from './readQuery.ts';

export interface Read {
  status: 'loading' | 'ready' | 'error';
  data: unknown;
  error: Error | null;
  retry: () => void;
}

interface ReadOptions {
  /** Joins the input that the call's `with` gives. */
  input?: Input;
  /** No toast for a failure. */
  quiet?: boolean;
}

/** Loads a call in the present scope. With no call it is ready at once, with no data. */
export function useRead(call: Call | undefined, options: ReadOptions = {}): Read {
  const runtime = useRuntime();
  const operationOf = useOperations();
  const input = { ...inputOf(call, useScope()), ...options.input };

  const query = useQuery(
    call ? readQuery(runtime, operationOf(call.operation), input, options.quiet) : NO_READ,
  );
  const retry = (): void => void query.refetch();
  // What was loaded stays on screen if a later refresh fails, so a form above it loses nothing.
  if (!call || query.data) return { status: 'ready', data: query.data?.data, error: null, retry };
  const hasFailed = query.isError && !query.isFetching;
  return { status: hasFailed ? 'error' : 'loading', data: undefined, error: query.error, retry };
}
