import { expect, it } from 'vitest';
import type { Rows } from '../loadRows.ts';
import { loadAllRows, MOST_ROWS } from './loadAllRows.ts';

const walk = (answer: (page: number) => Partial<Rows>) =>
  loadAllRows({
    load: async ({ page }) => ({ rows: [], data: null, next: { page: page + 1 }, ...answer(page) }),
    onProgress: () => {},
    translate: (key) => key,
  });

it('stops at a server that repeats its last page for ever', async () => {
  expect((await walk((page) => ({ rows: [Math.min(page, 3)] }))).rows).toEqual([1, 2, 3]);
});

it('refuses more rows than a browser should hold, at once if the total is known', async () => {
  await expect(walk(() => ({ rows: [1], total: MOST_ROWS + 1 }))).rejects.toThrow('tooMany');
  await expect(walk((page) => ({ rows: Array(30_000).fill(page) }))).rejects.toThrow('tooMany');
});
