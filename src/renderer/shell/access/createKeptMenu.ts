import { readOwn } from '../../../contract/json.ts';
import { createStore, type Store } from '../../runtime/createStore.ts';
import type { Runtime } from '../../runtime/Runtime.ts';
import { createSealedStorage } from '../../storage/createSealedStorage.ts';
import { readMenu, type ServerMenu } from '../menu/readMenu.ts';

export interface MenuState {
  /** Undefined until there is one, and if the server gave none. */
  menu?: ServerMenu | undefined;
  /** The server has answered, or has failed to. */
  isSettled: boolean;
}

/** The server's menu for the present session. */
export interface KeptMenu extends Pick<Store<MenuState>, 'get' | 'subscribe'> {
  /** Offers the kept menu at once, and asks the server for a fresh one. Only the first call acts. */
  load: () => void;
  clear: () => void;
}

const NAME = 'menu';

export function createKeptMenu({ site, api, session, storage }: Runtime): KeptMenu {
  const operation = site.operations[site.profile.session?.menu ?? ''];
  const sealed = createSealedStorage(storage.session, site.storageKey);
  const empty = { isSettled: !operation };
  const state = createStore<MenuState>(empty);
  let loading: AbortController | undefined;

  async function fill(signal: AbortSignal): Promise<void> {
    if (!operation) return;
    const owner = session.get()?.id;
    const asked = api.call(operation, {}, { signal, quiet: true }).catch(() => undefined);
    const stored = await sealed.read(NAME);
    const kept = readOwn(stored, 'owner') === owner ? readMenu(stored) : undefined;
    if (!signal.aborted) state.set({ menu: kept, isSettled: false });

    const fresh = readMenu((await asked)?.data);
    if (signal.aborted) return;
    state.set({ menu: fresh ?? kept, isSettled: true });
    if (fresh) await sealed.write(NAME, { ...fresh, owner });
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    load() {
      if (loading) return;
      loading = new AbortController();
      void fill(loading.signal);
    },
    clear() {
      loading?.abort();
      loading = undefined;
      sealed.remove(NAME);
      state.set(empty);
    },
  };
}
