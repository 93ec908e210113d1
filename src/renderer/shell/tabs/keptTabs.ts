import { isList, readOwn } from '../../../contract/json.ts';
import type { ValueStorage } from '../../storage/createStorage.ts';
import { MOST_TABS, type Tab } from './tabState.ts';

const NAME = 'tabs';

/** Keeps the tabs' addresses across a reload. */
export function keepTabs(storage: ValueStorage, owner: string | undefined, tabs: Tab[]): void {
  storage.write(NAME, { owner, addresses: tabs.map(({ address }) => address) });
}

export function recallTabs(storage: ValueStorage, owner: string | undefined): string[] {
  const kept = storage.read(NAME);
  const addresses = readOwn(kept, 'addresses');
  if (readOwn(kept, 'owner') !== owner || !isList(addresses)) return [];
  return addresses.filter((address) => typeof address === 'string').slice(0, MOST_TABS);
}

export function forgetTabs(storage: ValueStorage): void {
  storage.remove(NAME);
}
