import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { menuFor, type MenuItem } from '../../../contract/page/menu.ts';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import type { SignedIn } from '../../session/ViewerContext.ts';
import { publicItems, routesOf, type Route } from '../routing/routes.ts';
import { useShell } from '../Shell.ts';
import { describeUser, type Person } from './describeUser.ts';
import { userQuery } from './userQuery.ts';

/** Who is signed in, and where she may go. */
export interface Access {
  viewer: SignedIn;
  person: Person;
  menu: MenuItem[];
  routes: Route[];
  /** False while a kept menu stands in, which may lack a new route. */
  isSettled: boolean;
}

interface Loading {
  access: Access | undefined;
  error: Error | null;
  retry: () => void;
}

export function useAccess(): Loading {
  const runtime = useRuntime();
  const { site } = runtime;
  const { keptMenu } = useShell();
  useEffect(() => keptMenu.load(), [keptMenu]);

  const { menu: served, isSettled } = useStore(keptMenu);
  const query = useQuery(userQuery(runtime));
  const user = query.data?.data ?? null;
  const how = site.profile.session?.user;
  const isReady = (!how || query.data !== undefined) && (isSettled || served !== undefined);

  const access = useMemo(() => {
    if (!isReady) return undefined;
    const person = describeUser(how, user);
    const permissions = person.permissions ?? served?.permissions ?? [];
    const viewer = { user, role: person.role, permissions };
    const menu = served?.menu ?? menuFor(site.menu, viewer, (key) => key);
    return { viewer, person, menu, routes: routesOf([...menu, ...publicItems(site)]), isSettled };
  }, [isReady, isSettled, how, user, served, site]);

  return {
    access,
    error: query.isFetching ? null : query.error,
    retry: () => void query.refetch(),
  };
}
