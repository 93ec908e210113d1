import { skipToken, type UseQueryOptions } from '@tanstack/react-query';
import type { Operation } from '../../contract/page/operation.ts';
import type { Runtime } from '../runtime/Runtime.ts';
import type { Reply } from './createApi.ts';
import type { Input } from './encodeInput.ts';

/** Every read's query key starts with this. */
export const READS = 'read';

/** For a hook that has nothing to read just now, as hooks cannot be left out. */
export const NO_READ: UseQueryOptions<Reply> = { queryKey: ['nothing'], queryFn: skipToken };

/**
 * The query for one read. Its input is part of its key, so a slow answer can never overwrite a
 * newer one.
 */
export function readQuery(
  { api }: Runtime,
  operation: Operation,
  input: Input,
  quiet = false,
): UseQueryOptions<Reply> {
  if (operation.effect !== 'read') throw new Error(`${operation.id} is not a read.`);
  return {
    queryKey: [READS, operation.id, input],
    queryFn: ({ signal, client, queryKey }) =>
      api.call(operation, input, {
        signal,
        quiet,
        mayBeGone: client.getQueryData(queryKey) !== undefined,
      }),
  };
}

/** Loads every read on screen again, and marks the others stale. */
export function refreshReads({ queries }: Runtime): Promise<void> {
  return queries.invalidateQueries({ queryKey: [READS] });
}
