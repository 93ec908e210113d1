import { refreshReads } from '../../data/readQuery.ts';
import type { Runtime } from '../../runtime/Runtime.ts';
import type { Session } from '../../session/createSessionStore.ts';
import { findRoute, isLogin, publicItems, routesOf } from '../routing/routes.ts';
import type { Shell } from '../Shell.ts';
import { forgetTabs } from '../tabs/keptTabs.ts';
import { keepDestination, takeDestination } from './destination.ts';

/** What tells one person's sessions from another's. */
export function ownerOf(session: Session | null): string | undefined {
  return session?.id ?? session?.key;
}

/**
 * Keeps the address, the menu and the loaded data in step with the session, whichever of the
 * browser's tabs changes it. Gives a function that stops.
 */
export function followSession(runtime: Runtime, { router, keptMenu, files }: Shell): () => void {
  const { site, session, queries, storage, leaveGuard } = runtime;
  const login = site.profile.session?.login;
  if (login === undefined) return () => undefined;
  let owner = ownerOf(session.get());

  function forgetPlaces(): void {
    keptMenu.clear();
    forgetTabs(storage.session);
  }

  const onAddress = (): void => {
    const address = router.get();
    if (isLogin(site, address)) return forgetPlaces();
    if (site.profile.session?.optional) return;
    if (session.get() || findRoute(routesOf(publicItems(files.site.get())), address)) return;
    keepDestination(runtime, address);
    router.replace(login);
  };

  const onSession = (): void => {
    const previous = owner;
    owner = ownerOf(session.get());
    const isAtLogin = isLogin(site, router.get());
    if (owner !== undefined) void files.reload();
    // The same person, signed in again from another tab, carries on where she was.
    if (owner === previous && !isAtLogin) return void refreshReads(runtime);

    leaveGuard.question.get()?.answer(false);
    queries.clear();
    forgetPlaces();
    if (owner === undefined) router.replace(login);
    else if (isAtLogin) router.replace(takeDestination(runtime));
    else if (previous !== undefined) router.replace(site.home);
  };

  onAddress();
  const stops = [router.subscribe(onAddress), session.subscribe(onSession)];
  return () => stops.forEach((stop) => stop());
}
