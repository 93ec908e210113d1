import { useCallback, useLayoutEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { withChanges, type Navigation } from '../page/Navigation.ts';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { anonymousName } from './access/anonymousName.ts';
import { PublicFrame } from './layout/PublicFrame.tsx';
import { useDocumentTitle } from './layout/useDocumentTitle.ts';
import { useTitleOf } from './menu/useTitleOf.ts';
import { RoutePage } from './pages/RoutePage.tsx';
import { pathOf, queryOf, withQuery } from './routing/address.ts';
import { RouteLink } from './routing/RouteLink.tsx';
import { findRoute, isLogin, publicItems, routesOf } from './routing/routes.ts';
import { useShell } from './Shell.ts';

/** The login page, and the other public pages while nobody is signed in. */
export function PublicScreen(): ReactNode {
  const { t } = useTranslation();
  const { site, device } = useRuntime();
  const { router } = useShell();
  const address = useStore(router);
  const route = findRoute(routesOf(publicItems(site)), address)?.route;
  const isAtLogin = isLogin(site, address);
  useDocumentTitle(useTitleOf()(route?.item));

  useLayoutEffect(() => void scrollTo(0, 0), [route?.path]);

  const updateQuery = useCallback<Navigation['updateQuery']>(
    (changes) =>
      router.replace(withQuery(router.get(), withChanges(queryOf(router.get()), changes))),
    [router],
  );
  const signIn = (
    <RouteLink to={site.profile.session?.login ?? '/'}>{t(anonymousName(device))}</RouteLink>
  );
  return (
    <PublicFrame tools={!isAtLogin && signIn}>
      <RoutePage
        key={pathOf(address)}
        route={route}
        address={address}
        isOpen
        isSettled
        updateQuery={updateQuery}
        // A half-typed password is nothing to warn about.
        survives={isAtLogin ? undefined : (to) => pathOf(to) === pathOf(address)}
      />
    </PublicFrame>
  );
}
