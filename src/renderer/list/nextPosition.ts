import { readPath } from '../../contract/json.ts';
import type { Paging } from '../../contract/wire/profile.ts';
import type { Reply } from '../data/createApi.ts';
import { skippedBy, type Position, type Slice } from './listRequest.ts';

/** Where the page after an answer starts, if there may be one. */
export function nextPosition(
  paging: Paging,
  slice: Slice,
  { data, headers }: Reply,
  { count, total }: { count: number; total: number | undefined },
): Position | undefined {
  const next = { page: slice.page + 1, skipped: skippedBy(slice) + count };
  const after = (cursor: string | undefined): Position | undefined =>
    cursor && cursor !== slice.cursor ? { ...next, cursor } : undefined;

  switch (paging.by) {
    case 'none':
      return undefined;
    case 'cursor':
      return after(cursorOf(readPath(data, paging.next), paging.cursor));
    case 'link':
      return after(queryOf(nextLink(headers.get('Link') ?? '')));
    case 'page':
    case 'offset': {
      if (count === 0) return undefined;
      if (total !== undefined) return next.skipped < total ? next : undefined;
      // With no total, only a short page shows where the list ends.
      return paging.size === undefined || count >= slice.pageSize ? next : undefined;
    }
  }
}

function cursorOf(value: unknown, name: string): string | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value !== 'string') return undefined;
  const query = /^(https?:\/\/|\/|\?)/.test(value) ? queryOf(value) : undefined;
  return query === undefined ? value : (new URLSearchParams(query).get(name) ?? undefined);
}

function queryOf(url: string | undefined): string | undefined {
  return /\?([^#]*)/.exec(url ?? '')?.[1];
}

function nextLink(header: string): string | undefined {
  for (const [, url, attributes = ''] of header.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(attributes) ?? [];
    if ((quoted ?? bare ?? '').toLowerCase().split(/\s+/).includes('next')) return url;
  }
  return undefined;
}
