import { expect, test } from 'vitest';
import {
  MOST_ALIVE,
  MOST_TABS,
  readdress,
  restart,
  visit,
  type TabState,
  type VisitRules,
} from './tabState.ts';

const RULES: VisitRules = { keeps: () => true, isPinned: () => false, hasChanges: () => false };
const EMPTY: TabState = { tabs: [], visits: 0 };

const tour = (addresses: string[], rules: Partial<VisitRules> = {}, from = EMPTY) =>
  addresses.reduce(
    (state, address) => visit(state, address.split('?')[0]!, address, { ...RULES, ...rules }),
    from,
  );
const many = (count: number) => Array.from({ length: count }, (_, index) => `/${index}`);
const runOf = ({ tabs }: TabState, path: string) => tabs.find((tab) => tab.path === path)?.run;

test('a page lives on at its own address, and starts afresh at another', () => {
  const start = readdress(tour(['/a']), '/a', '/a?page=2');
  expect(tour(['/a?page=2'], {}, start)).toBe(start);
  expect(runOf(tour(['/b', '/a?page=2'], {}, start), '/a')).toBe(runOf(start, '/a'));
  expect(runOf(tour(['/b', '/a'], {}, start), '/a')).not.toBe(runOf(start, '/a'));
  expect(runOf(restart(start), '/a')).not.toBe(runOf(start, '/a'));
});

test('a tab that is not kept closes when it is left', () => {
  const { tabs } = tour(['/a', '/b', '/c'], { keeps: (path) => path !== '/b' });
  expect(tabs.map(({ path }) => path)).toEqual(['/a', '/c']);
});

test('the page that was seen longest ago rests first, and keeps its tab', () => {
  const { tabs } = tour([...many(MOST_ALIVE), '/0', '/new']);
  expect(tabs.filter(({ run }) => run === undefined).map(({ path }) => path)).toEqual(['/1']);
});

test('there is a bound on tabs, which spares pinned ones and unsaved changes', () => {
  const state = tour(many(MOST_TABS + 5), {
    isPinned: (path) => path === '/0',
    hasChanges: (path) => path === '/1',
  });
  expect(state.tabs).toHaveLength(MOST_TABS);
  expect(state.tabs.slice(0, 3).map(({ path }) => path)).toEqual(['/0', '/1', '/7']);
  expect(state.tabs.filter(({ run }) => run !== undefined)).toHaveLength(MOST_ALIVE);
  expect(runOf(state, '/1')).toBeDefined();
});
