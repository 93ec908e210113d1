import type { Session, SessionStore } from './createSessionStore.ts';

/** Its key is asked for at each call. */
const SESSION: Session = { key: '', id: 'host' };

const nothing = (): void => undefined;

/** A session that the surrounding application keeps. Here it never starts or ends, and is not stored. */
export function hostSession(): SessionStore {
  const subscribe = (): (() => void) => nothing;
  return {
    get: () => SESSION,
    subscribe,
    start: nothing,
    end: nothing,
    expired: { get: () => false, set: nothing, subscribe },
    share: subscribe,
  };
}
