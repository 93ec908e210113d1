import { useMemo, type ReactNode } from 'react';
import { NavigationContext, type Navigation } from '../../page/Navigation.ts';
import { PageFrame } from '../../page/PageFrame.tsx';
import { UnsavedContext } from '../../page/UnsavedContext.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { LoadingState } from '../../ui/LoadingState.tsx';
import { useTitleOf } from '../menu/useTitleOf.ts';
import { queryOf } from '../routing/address.ts';
import { findRoute, type Route } from '../routing/routes.ts';
import { useShell } from '../Shell.ts';
import { FramedPage } from './FramedPage.tsx';
import { NotFound } from './NotFound.tsx';
import { PageById } from './PageById.tsx';
import { useHolder } from './useHolder.ts';

interface Props {
  route: Route | undefined;
  address: string;
  isOpen: boolean;
  /** Until the menu is settled, a missing route may yet arrive. */
  isSettled: boolean;
  updateQuery: Navigation['updateQuery'];
  /** Whether this page would stay alive through a visit to an address. Without it, nobody is asked. */
  survives: ((to: string) => boolean) | undefined;
}

/** What a route shows, with its own view of the URL. */
export function RoutePage(props: Props): ReactNode {
  const { route, address, isOpen, isSettled, updateQuery, survives } = props;
  const { router, files } = useShell();
  const { home } = useRuntime().site;
  const title = useTitleOf()(route?.item);

  // The menu is rebuilt whenever the user is loaded again, which is no change of address.
  const paramsText = JSON.stringify(route && findRoute([route], address)?.params) ?? '{}';
  const navigation = useMemo<Navigation>(
    () => ({
      params: JSON.parse(paramsText) as Navigation['params'],
      query: queryOf(address),
      updateQuery,
      go: router.go,
      back: () => router.back(home),
      hrefOf: router.hrefOf,
    }),
    [paramsText, address, updateQuery, router, home],
  );

  function draw(): ReactNode {
    if (!route) return isSettled ? <NotFound /> : <LoadingState />;
    const { page, meta } = route.item;
    if (meta.type === 'iframe') return <FramedPage address={page ?? ''} title={title} />;
    return <PageById key={page} id={page ?? ''} files={files} shownTitle={meta.titleKey} />;
  }

  return (
    <NavigationContext value={navigation}>
      <UnsavedContext value={useHolder(route?.path ?? '', survives)}>
        <PageFrame isOpen={isOpen}>{draw()}</PageFrame>
      </UnsavedContext>
    </NavigationContext>
  );
}
