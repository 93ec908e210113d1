import { QueryClient } from '@tanstack/react-query';
import { createLeaveGuard } from '../../renderer/runtime/createLeaveGuard.ts';
import { createStore } from '../../renderer/runtime/createStore.ts';
import type { Runtime } from '../../renderer/runtime/Runtime.ts';
import type { Session, SessionStore } from '../../renderer/session/createSessionStore.ts';
import type { ValueStorage } from '../../renderer/storage/createStorage.ts';
import { createMockedApi } from './createMockedApi.ts';

/** A runtime that shares no data, storage or session with the real one. */
export function createSandbox(real: Runtime): Runtime {
  return {
    ...real,
    api: createMockedApi(real),
    queries: new QueryClient({ defaultOptions: real.queries.getDefaultOptions() }),
    storage: { local: memoryStorage(), session: memoryStorage() },
    session: fixedSession(),
    leaveGuard: createLeaveGuard(),
  };
}

function memoryStorage(): ValueStorage {
  const values = new Map<string, unknown>();
  return {
    read: (name) => values.get(name),
    write: (name, value) => void values.set(name, value),
    remove: (name) => void values.delete(name),
    keyOf: (name) => name,
  };
}

/** Signing in and out does nothing. */
function fixedSession(): SessionStore {
  const { get, subscribe } = createStore<Session | null>({ key: 'preview' });
  const ignore = (): void => undefined;
  return {
    get,
    subscribe,
    expired: createStore(false),
    start: ignore,
    end: ignore,
    share: () => ignore,
  };
}
