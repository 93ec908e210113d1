import { sql, type SelectQueryBuilder } from 'kysely';
import { Cursors } from './Cursors.ts';
import type { Db } from './Db.ts';

export const DEFAULT_PAGE_SIZE = 20;

export interface PageInput<Key extends string> {
  page?: number;
  pageSize?: number;
  prop?: Key;
  order?: 'ascending' | 'descending';
}

export interface Sorting<Key extends string> {
  /** The column behind each of the operation's sort keys. */
  keys: Record<Key, string>;
  /** Ends every order, so that no row is on two pages. Alone, it gives newest first. */
  unique: string;
}

/** Reads one page of a query, and counts the rows of all pages, unless a summary has `counted` them. */
export async function readPage<Tables, From extends keyof Tables, Row, Key extends string>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE, prop, order }: PageInput<Key>,
  sorting: Sorting<NoInfer<Key>>,
  counted?: number,
): Promise<{ rows: Row[]; total: number }> {
  const direction = order === 'ascending' ? 'asc' : 'desc';
  const sorted = prop === undefined ? query : query.orderBy(sql.ref(sorting.keys[prop]), direction);
  const ordered = sorted.orderBy(sql.ref(sorting.unique), direction);
  async function count(): Promise<number> {
    if (counted !== undefined) return counted;
    const { total } = await db
      .selectNoFrom(sql<bigint>`(select count(*) from ${query} as matching)`.as('total'))
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  // An export reads every page. Offsets would cost it the square of its length, and shift under it.
  const cursors = Cursors.of(db);
  if (cursors) return cursors.next(db, ordered, count);

  const rows = await ordered
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { rows, total: page === 1 && rows.length < pageSize ? rows.length : await count() };
}
