import type { Paging } from '../../../contract/wire/profile.ts';
import { CallError } from '../../data/CallError.ts';
import type { Position } from '../listRequest.ts';
import type { Rows } from '../loadRows.ts';

export type LoadAt = (position: Position) => Promise<Rows>;

export interface LoadedPage extends Rows {
  /** The page that these rows are: an earlier one, if the wanted page is past the end. */
  page: number;
}

/** How some servers refuse a page that they do not have. */
const PAST_THE_END: unknown[] = [400, 404, 416, 422];
/** How many pages are walked through to reach one that an address names. */
const LONGEST_WALK = 20;

/** Whether a page can be reached only from the one before it. */
export function isSequential(paging: Paging): boolean {
  if (paging.by === 'none') return false;
  return paging.by === 'cursor' || paging.by === 'link' || paging.size === undefined;
}

/** Loads a page by its number, or else the last page that has rows. */
export async function loadNumberedPage(
  load: LoadAt,
  wanted: number,
  pageSize: number,
): Promise<LoadedPage> {
  let page = wanted;
  while (page > 1) {
    const loaded = await load({ page }).catch((error: unknown) => {
      if (error instanceof CallError && PAST_THE_END.includes(error.status)) return undefined;
      throw error;
    });
    if (loaded && loaded.rows.length > 0) return { ...loaded, page };
    const last = Math.min(page - 1, Math.ceil((loaded?.total ?? Infinity) / pageSize));
    page = page === wanted ? last : 1;
  }
  return { ...(await load({ page: 1 })), page: 1 };
}

/**
 * Loads a page by walking to it from the nearest known one. `trail` holds the start of every page
 * after the first that has been seen, and is kept up to date.
 */
export async function loadSequentialPage(
  load: LoadAt,
  wanted: number,
  trail: Position[],
): Promise<LoadedPage> {
  const known = trail.length + 1;
  const goal = wanted - known > LONGEST_WALK ? known : wanted;
  let at = trail[Math.min(goal, known) - 2] ?? { page: 1 };

  for (;;) {
    const loaded = await load(at).catch((error: unknown) => {
      // Cursors expire, so the next try starts from the beginning.
      if (error instanceof CallError && error.kind === 'refused') trail.length = 0;
      throw error;
    });
    if (loaded.rows.length === 0 && !loaded.next && at.page > 1) {
      trail.splice(at.page - 2);
      return { ...(await loadSequentialPage(load, at.page - 1, trail)), next: undefined };
    }
    trail.splice(at.page - 1, Infinity, ...(loaded.next ? [loaded.next] : []));
    if (at.page >= goal || !loaded.next) return { ...loaded, page: at.page };
    at = loaded.next;
  }
}
