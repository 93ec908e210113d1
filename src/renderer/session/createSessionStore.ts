import type { Site } from '../../contract/page/site.ts';
import { createStore, type Store } from '../runtime/createStore.ts';

export interface Session {
  key: string;
  /** Who it belongs to. It stays the same when the same person signs in again. */
  id?: string;
}

export interface SessionStore extends Pick<Store<Session | null>, 'get' | 'subscribe'> {
  start: (session: Session, remember: boolean) => void;
  /** Forgets the session in this browser. */
  end: () => void;
  /** Set once the server has said that the session is over, until it starts or ends. */
  expired: Store<boolean>;
}

export function createSessionStore(site: Site): SessionStore {
  void site;
  const current = createStore<Session | null>(null);
  const expired = createStore(false);
  const replace = (session: Session | null): void => {
    expired.set(false);
    current.set(session);
  };
  return { ...current, expired, start: replace, end: () => replace(null) };
}
