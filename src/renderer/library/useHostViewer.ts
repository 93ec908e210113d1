import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Reply } from '../data/createApi.ts';
import { NO_READ, readQuery } from '../data/readQuery.ts';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import type { SignedIn } from '../session/ViewerContext.ts';
import { describeUser } from '../shell/access/describeUser.ts';
import { readMenu } from '../shell/menu/readMenu.ts';
import type { Embedding } from './Embedding.ts';

interface Loading {
  viewer: SignedIn | undefined;
  error: Error | null;
  retry: () => void;
}

/** Who is looking: whoever the host says, or else whoever the profile's calls say. */
export function useHostViewer(given: Embedding['viewer']): Loading {
  const runtime = useRuntime();
  const { profile, operations } = runtime.site;
  const how = profile.session?.user;
  const isAsked = useStore(runtime.session) !== null && !given;

  function read(id: string | undefined): UseQueryOptions<Reply> {
    const operation = isAsked ? operations[id ?? ''] : undefined;
    if (!operation) return NO_READ;
    return readQuery(runtime, operation, {}, true);
  }
  const userRead = useQuery(read(how?.call));
  const menuRead = useQuery(read(how?.permissions ? undefined : profile.session?.menu));
  const waiting = [userRead, menuRead].filter(({ isEnabled, data }) => isEnabled && !data);

  const isReady = waiting.length === 0;
  const user = given?.user ?? userRead.data?.data ?? null;
  const menu = menuRead.data?.data;
  const viewer = useMemo(() => {
    if (!isReady) return undefined;
    const person = given ?? describeUser(how, user);
    const permissions = person.permissions ?? readMenu(menu)?.permissions ?? [];
    return { user, role: person.role, permissions };
  }, [isReady, given, how, user, menu]);

  return {
    viewer,
    error: waiting.find(({ error, isFetching }) => error && !isFetching)?.error ?? null,
    retry: () => waiting.forEach(({ refetch }) => void refetch()),
  };
}
