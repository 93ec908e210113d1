import { readOwn } from '../../contract/json.ts';
import type { Site } from '../../contract/page/site.ts';
import { createStore, type Store } from '../runtime/createStore.ts';
import type { ValueStorage } from '../storage/createStorage.ts';
import { isSameBrowserRun, markBrowserRun } from './browserRun.ts';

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
  /** Follows sign-ins and sign-outs in the browser's other tabs. Gives a function that stops. */
  share: () => () => void;
}

const NAME = 'session';

/** The session of this browser. A remembered one lasts its time; any other ends with the browser. */
export function createSessionStore(site: Site, storage: ValueStorage): SessionStore {
  const current = createStore<Session | null>(recall(storage) ?? site.session ?? null);
  const expired = createStore(false);

  function replace(session: Session | null): void {
    expired.set(false);
    current.set(session);
  }

  function start(session: Session, remember: boolean): void {
    const seconds = remember ? site.profile.session?.rememberSeconds : undefined;
    const run = seconds === undefined ? markBrowserRun() : undefined;
    storage.write(NAME, { ...session, run }, { seconds });
    replace({ ...session });
  }

  function end(): void {
    storage.remove(NAME);
    replace(null);
  }

  function catchUp(): void {
    const stored = recall(storage) ?? site.session ?? null;
    if (stored?.key !== current.get()?.key) replace(stored);
  }

  function share(): () => void {
    const listening = new AbortController();
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === null || key === storage.keyOf(NAME)) catchUp();
    };
    addEventListener('storage', onStorage, listening);
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener('pageshow', catchUp, listening);
    catchUp();
    return () => listening.abort();
  }

  return { get: current.get, subscribe: current.subscribe, expired, start, end, share };
}

function recall(storage: ValueStorage): Session | null {
  const stored = storage.read(NAME);
  const [key, id, run] = ['key', 'id', 'run'].map((name) => readOwn(stored, name));
  if (typeof key !== 'string' || key === '') return null;
  if (typeof run === 'string' && !isSameBrowserRun(run)) {
    storage.remove(NAME);
    return null;
  }
  return typeof id === 'string' ? { key, id } : { key };
}
