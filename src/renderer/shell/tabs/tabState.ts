/** One route's tab. */
export interface Tab {
  /** The route's pattern. */
  path: string;
  address: string;
  /** Changes whenever its page starts afresh. Undefined while its page is not alive. */
  run?: number | undefined;
  /** When it was last opened, in visits. */
  seen: number;
}

export interface TabState {
  tabs: Tab[];
  /** The path of the tab on show. */
  open?: string | undefined;
  visits: number;
}

/** More pages than this are not kept alive. The others keep their tab and address. */
export const MOST_ALIVE = 8;
export const MOST_TABS = 30;

export interface VisitRules {
  /** Whether the tab that is being left stays. */
  keeps: (path: string) => boolean;
  isPinned: (path: string) => boolean;
  /** A tab with unsaved changes is never given up to make room. */
  hasChanges: (path: string) => boolean;
}

/** Opens a route's tab. At the address that it had, it is as she left it; at any other it starts afresh. */
export function visit(state: TabState, path: string, address: string, rules: VisitRules): TabState {
  const known = state.tabs.find((tab) => tab.path === path);
  const run = known?.address === address ? known.run : undefined;
  if (state.open === path && run !== undefined) return state;

  const visits = state.visits + 1;
  const opened = { path, address, run: run ?? visits, seen: visits };
  const tabs = known
    ? state.tabs.map((tab) => (tab === known ? opened : tab))
    : [...state.tabs, opened];
  const left = state.open;
  const next = { tabs, open: path, visits };
  const leaves = left !== undefined && left !== path && !rules.keeps(left);
  return makeRoom(leaves ? close(next, [left]) : next, rules);
}

function makeRoom(state: TabState, { isPinned, hasChanges }: VisitRules): TabState {
  const spare = state.tabs
    .filter(({ path }) => path !== state.open && !hasChanges(path))
    .sort((a, b) => a.seen - b.seen);
  const isAlive = (tab: Tab): boolean => tab.run !== undefined;
  const oldest = (among: Tab[], count: number): Tab[] => among.slice(0, Math.max(count, 0));

  const resting = oldest(spare.filter(isAlive), state.tabs.filter(isAlive).length - MOST_ALIVE);
  const closing = oldest(
    spare.filter(({ path }) => !isPinned(path)),
    state.tabs.length - MOST_TABS,
  );
  const tabs = state.tabs
    .filter((tab) => !closing.includes(tab))
    .map((tab) => (resting.includes(tab) ? { ...tab, run: undefined } : tab));
  return { ...state, tabs };
}

export function close(state: TabState, paths: readonly string[]): TabState {
  return { ...state, tabs: state.tabs.filter(({ path }) => !paths.includes(path)) };
}

/** A page has changed its own query, and goes on living. */
export function readdress(state: TabState, path: string, address: string): TabState {
  return {
    ...state,
    tabs: state.tabs.map((tab) => (tab.path === path ? { ...tab, address } : tab)),
  };
}

/** Starts the open page afresh, at the address that it has. */
export function restart(state: TabState): TabState {
  const visits = state.visits + 1;
  const tabs = state.tabs.map((tab) => (tab.path === state.open ? { ...tab, run: visits } : tab));
  return { ...state, tabs, visits };
}
