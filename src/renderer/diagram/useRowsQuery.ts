import type { UseQueryOptions } from '@tanstack/react-query';
import type { Call } from '../../contract/page/basics.ts';
import type { Input } from '../data/encodeInput.ts';
import { inputOf } from '../data/inputOf.ts';
import { READS } from '../data/readQuery.ts';
import type { Slice } from '../list/listRequest.ts';
import { loadRows, type Rows } from '../list/loadRows.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useRuntime } from '../runtime/Runtime.ts';

export type RowsQuery = (more: Input, slice: Slice) => UseQueryOptions<Rows>;

/** Gives a function that describes one page of a list call. Whoever asks shows its failure. */
export function useRowsQuery(call: Call): RowsQuery {
  const runtime = useRuntime();
  const operation = useOperations()(call.operation);
  const given = inputOf(call, useScope());
  return (more, slice) => {
    const input = { ...given, ...more };
    return {
      queryKey: [READS, call.operation, input, 'diagram', slice],
      queryFn: ({ signal }) => loadRows(runtime, operation, input, slice, { signal, quiet: true }),
    };
  };
}
