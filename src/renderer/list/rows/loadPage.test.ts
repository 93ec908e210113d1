import { describe, expect, it } from 'vitest';
import { CallError } from '../../data/CallError.ts';
import type { Position } from '../listRequest.ts';
import { loadNumberedPage, loadSequentialPage, type LoadAt } from './loadPage.ts';

/** A list with a row on each of its pages, which notes the pages asked for. */
function listOf(pages: number, past: 'counted' | 'empty' | 'refused' | 'failed') {
  const asked: number[] = [];
  const load: LoadAt = async ({ page }) => {
    asked.push(page);
    if (page > pages && (past === 'refused' || past === 'failed')) {
      throw new CallError(past, 'No.', { status: past === 'refused' ? 404 : 500 });
    }
    const hasNext = page < pages + Number(past === 'empty');
    return {
      rows: page > pages ? [] : [page],
      total: past === 'counted' ? pages : undefined,
      next: hasNext ? { page: page + 1, cursor: `after ${page}` } : undefined,
      data: null,
    };
  };
  return { asked, load };
}

describe('a numbered page', () => {
  it.each([
    [3, 'counted', 2, [2]],
    [3, 'counted', 50, [50, 3]],
    [0, 'counted', 50, [50, 1]],
    [3, 'empty', 4, [4, 3]],
    [3, 'empty', 50, [50, 49, 1]],
    [3, 'refused', 4, [4, 3]],
  ] as const)('of %i, %s past the end, is sought from %i', async (pages, past, wanted, tried) => {
    const { asked, load } = listOf(pages, past);
    expect((await loadNumberedPage(load, wanted, 1)).page).toBe(tried.at(-1));
    expect(asked).toEqual(tried);
  });

  it('does not take a failure for the end', async () => {
    await expect(loadNumberedPage(listOf(1, 'failed').load, 2, 1)).rejects.toThrow('No.');
  });
});

describe('a page behind cursors', () => {
  it('is walked to once, and then reached at once', async () => {
    const { asked, load } = listOf(9, 'counted');
    const trail: Position[] = [];
    for (const page of [3, 4, 2])
      expect((await loadSequentialPage(load, page, trail)).rows).toEqual([page]);
    expect(asked).toEqual([1, 2, 3, 4, 2]);
  });

  it.each(['counted', 'empty'] as const)('stops at the last page with rows (%s)', async (past) => {
    const loaded = await loadSequentialPage(listOf(2, past).load, 6, []);
    expect(loaded).toMatchObject({ page: 2, rows: [2], next: undefined });
  });

  it('is not walked to from too far away', async () => {
    const { asked, load } = listOf(9999, 'counted');
    await loadSequentialPage(load, 5000, []);
    expect(asked).toEqual([1]);
  });

  it('starts afresh once a cursor has been refused', async () => {
    const trail = [{ page: 2, cursor: 'expired' }];
    await expect(loadSequentialPage(listOf(1, 'refused').load, 2, trail)).rejects.toThrow('No.');
    expect(trail).toEqual([]);
  });
});
