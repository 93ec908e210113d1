import type { UseQueryOptions } from '@tanstack/react-query';
import type { Reply } from '../../data/createApi.ts';
import { NO_READ, readQuery } from '../../data/readQuery.ts';
import type { Runtime } from '../../runtime/Runtime.ts';

/** Long enough that the answer fetched while starting is not asked for again on the first render. */
const FRESH_FOR = 5000;

/** The read that says who is signed in. Like every read, it is loaded again after a write. */
export function userQuery(runtime: Runtime): UseQueryOptions<Reply> {
  const { operations, profile } = runtime.site;
  const operation = operations[profile.session?.user?.call ?? ''];
  if (!operation) return NO_READ;
  return { ...readQuery(runtime, operation, {}, true), staleTime: FRESH_FOR };
}
