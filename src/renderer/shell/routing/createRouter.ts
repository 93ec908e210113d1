import { readOwn } from '../../../contract/json.ts';
import type { Holder, LeaveGuard } from '../../runtime/createLeaveGuard.ts';
import { createStore, type Store } from '../../runtime/createStore.ts';
import { normalize } from './address.ts';

/** The address on show. It changes only once any unsaved changes in the way have been given up. */
export interface Router extends Pick<Store<string>, 'get' | 'subscribe'> {
  go: (to: string) => void;
  /** Changes the address in place, and asks nothing. */
  replace: (to: string) => void;
  /** Goes to `otherwise` if the application has no earlier address. */
  back: (otherwise: string) => void;
  hrefOf: (to: string) => string;
  /** Whether the address was reached by going back or forward. */
  isRevisit: () => boolean;
  /** Follows the browser's buttons. Gives a function that stops. */
  listen: () => () => void;
}

/**
 * Keeps the browser's history. React Router can hold back a navigation only with its data router,
 * which would take an eighth of the script budget.
 * With `inFragment`, addresses are written after a `#`, which a server of plain files never sees.
 */
export function createRouter(basePath: string, guard: LeaveGuard, inFragment = false): Router {
  const base = basePath.replace(/\/$/, '');
  const inBrowser = (): string => {
    const path = location.pathname.slice(base.length);
    if (!inFragment) return normalize(path + location.search);
    const isWritten = location.hash.startsWith('#/');
    return normalize(
      isWritten ? location.hash.slice(1) : path.replace(/\/(index\.html)?$/, '') + location.search,
    );
  };
  const address = createStore(inBrowser());
  const hrefOf = (to: string): string =>
    base + (inFragment ? '/#' : '') + normalize(to).replace(/^\/+/, '/');
  const lostBy = (to: string) => (holder: Holder) => !holder.survives(to);

  // Entries are numbered, as the browser does not say how far it has moved.
  let position = positionInBrowser() ?? 0;
  let isRevisit = false;
  let isOwnBack = false;

  function show(to: string, how: 'pushState' | 'replaceState'): void {
    if (how === 'pushState') position += 1;
    isRevisit = false;
    history[how]({ position }, '', hrefOf(to));
    address.set(inBrowser());
  }

  function whenAllowed(to: string, leave: () => void, stay?: () => void): void {
    if (!guard.hasChanges(lostBy(to))) return leave();
    void guard.confirm(lostBy(to)).then((mayLeave) => (mayLeave ? leave() : stay?.()));
  }

  function go(target: string): void {
    const to = normalize(target);
    if (to !== address.get()) whenAllowed(to, () => show(to, 'pushState'));
  }

  function back(otherwise: string): void {
    if (position === 0) return go(otherwise);
    isOwnBack = true;
    history.back();
  }

  function onMove(): void {
    // An entry with no number was just made by a link to a fragment.
    if (positionInBrowser() === undefined) history.replaceState({ position: position + 1 }, '');
    const reached = positionInBrowser() ?? 0;
    const isStillThere = (): boolean => positionInBrowser() === reached;
    const accept = (): void => {
      position = reached;
      isRevisit = true;
      address.set(inBrowser());
    };
    const undo = (): void => {
      if (isStillThere() && reached !== position) history.go(position - reached);
    };
    guard.question.get()?.answer(false);
    const isHerBack = reached === position - 1 && !isOwnBack;
    isOwnBack = false;
    if (isHerBack && guard.uncover()) undo();
    else whenAllowed(inBrowser(), accept, undo);
  }

  function listen(): () => void {
    history.replaceState({ position }, '');
    history.scrollRestoration = 'manual';
    addEventListener('popstate', onMove);
    return () => removeEventListener('popstate', onMove);
  }

  return {
    get: address.get,
    subscribe: address.subscribe,
    go,
    replace: (to) => show(to, 'replaceState'),
    back,
    hrefOf,
    isRevisit: () => isRevisit,
    listen,
  };
}

function positionInBrowser(): number | undefined {
  const position = readOwn(history.state, 'position');
  return typeof position === 'number' ? position : undefined;
}
