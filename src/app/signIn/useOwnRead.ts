import type { UseQueryOptions } from '@tanstack/react-query';
import type { Field } from '../../contract/page/field.ts';
import type { Input } from '../../renderer/data/encodeInput.ts';
import { useOperations } from '../../renderer/page/OperationsContext.ts';
import { useRuntime } from '../../renderer/runtime/Runtime.ts';

/** The query for a field's `call`, kept apart from the reads that load again after any write. */
export function useOwnRead<Answer>(
  { call }: Field,
  name: readonly unknown[],
  input: Input = {},
): UseQueryOptions<Answer> {
  const { api } = useRuntime();
  const operation = useOperations()(call?.operation ?? '');
  return {
    queryKey: [operation.id, ...name],
    queryFn: async ({ signal }) =>
      (await api.call(operation, input, { signal, quiet: true })).data as Answer,
    staleTime: Infinity,
    gcTime: 0,
  };
}
