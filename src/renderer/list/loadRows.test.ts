import { describe, expect, it } from 'vitest';
import type { Operation } from '../../contract/page/operation.ts';
import { createTranslator } from '../../contract/text/createTranslator.ts';
import type { ListStyle } from '../../contract/wire/profile.ts';
import { encodeInput } from '../data/encodeInput.ts';
import type { Slice } from './listRequest.ts';
import { loadRows } from './loadRows.ts';

const translator = createTranslator({ en: { 'call.malformed': 'Data format error' } }, 'en');
const NAMES = ['q', 'p', 'n', 'skip', 'after', 'by', 'way'];
const byPage = { by: 'page', page: 'p', size: 'n', first: 1 } as const;

async function load(
  style: Partial<ListStyle>,
  data: unknown,
  slice: Partial<Slice> = {},
  headers = {},
) {
  const operation: Operation = {
    ...{ id: 'list', path: '/list' },
    method: 'GET',
    effect: 'read',
    answer: 'json',
    parameters: NAMES.map((name) => ({ name, in: 'query' })),
    list: { paging: byPage, rows: '', ...style },
  };
  let sent = '';
  const call = (asked: Operation, input: Record<string, unknown>) => {
    const { query } = encodeInput(asked, input, {});
    query.sort();
    sent = `${asked.path}?${query}`;
    return Promise.resolve({ data, headers: new Headers(headers) });
  };
  const rows = await loadRows(
    { api: { call }, translator },
    operation,
    { q: 'x' },
    { page: 1, pageSize: 2, ...slice },
  );
  return { ...rows, sent };
}

describe('the request', () => {
  it.each<[ListStyle['paging'], Partial<Slice>, string]>([
    [byPage, { page: 3 }, 'n=2&p=3&q=x'],
    [{ by: 'page', page: 'p', first: 0 }, { page: 3 }, 'p=2&q=x'],
    [{ by: 'offset', offset: 'skip', size: 'n' }, { page: 3 }, 'n=2&q=x&skip=4'],
    [{ by: 'offset', offset: 'skip' }, { page: 2, skipped: 25 }, 'q=x&skip=25'],
    [{ by: 'cursor', cursor: 'after', next: 'next' }, {}, 'q=x'],
    [{ by: 'cursor', cursor: 'after', next: 'next' }, { cursor: 'k' }, 'after=k&q=x'],
    [{ by: 'link', size: 'n' }, { cursor: 'n=9&since=4&t=a&t=b' }, 'n=9&q=x&since=4&t=a&t=b'],
    [{ by: 'none' }, { page: 3 }, 'q=x'],
  ])('pages %j at %j', async (paging, slice, query) => {
    expect((await load({ paging }, [], slice)).sent).toBe(`/list?${query}`);
  });

  it.each([
    [{ key: 'by', direction: 'way', ascending: 'up', descending: 'down' }, 'by=name&q=x&way=down'],
    [{ key: 'by', ascending: '{key}', descending: '-{key}' }, 'by=-name&q=x'],
    [undefined, 'q=x'],
  ])('sorts %j', async (sorting, query) => {
    const sort = { key: 'name', descending: true };
    expect((await load({ paging: { by: 'none' }, sorting }, [], { sort })).sent).toBe(
      `/list?${query}`,
    );
  });
});

describe('the answer', () => {
  it('gives rows, total and summary from their paths', async () => {
    const data = { found: { items: [1, 2] }, meta: { count: '5', sums: { price: 9 } } };
    const style = { rows: 'found.items', total: 'meta.count', summary: 'meta.sums' };
    expect(await load(style, data)).toMatchObject({
      rows: [1, 2],
      total: 5,
      summary: { price: 9 },
      next: { page: 2 },
      data,
    });
  });

  it.each([
    ['134', 134],
    ['items 0-1/134', 134],
    ['0-1/*', undefined],
    ['-1', undefined],
  ])('reads the total of the header %s', async (header, total) => {
    expect((await load({ totalHeader: 'Count' }, [1], {}, { Count: header })).total).toBe(total);
  });

  it.each([
    [{ rows: [1, 2], total: 4 }, undefined],
    [{ rows: [1, 2], total: 5 }, 3],
    [{ rows: [1, 2] }, 3],
    [{ rows: [1] }, undefined],
    [{ rows: [], total: 9 }, undefined],
  ])('knows what follows %j on the second page', async (data, page) => {
    expect((await load({ rows: 'rows', total: 'total' }, data, { page: 2 })).next?.page).toBe(page);
  });

  it.each([
    ['abc', 'abc'],
    ['/9j+A==', '/9j+A=='],
    [17, '17'],
    ['https://api.test/list?n=2&after=a%2Bb', 'a+b'],
    ['same', undefined],
    ['', undefined],
    [null, undefined],
  ])('takes the cursor %j', async (next, cursor) => {
    const paging = { by: 'cursor', cursor: 'after', next: 'next' } as const;
    const loaded = await load({ paging, rows: 'rows' }, { rows: [1], next }, { cursor: 'same' });
    expect(loaded.next?.cursor).toBe(cursor);
  });

  it.each([
    ['<https://a.test/x?p=1>; rel="prev", <https://b.test/y?p=3&t=a,b>; rel="next"', 'p=3&t=a,b'],
    ['</x?p=2>; title="more"; rel=next', 'p=2'],
    ['</x?p=2>; rel="last next"', 'p=2'],
    ['</x?p=9>; rel="last"', undefined],
  ])('takes only the query of the next link in %s', async (Link, cursor) => {
    expect((await load({ paging: { by: 'link' } }, [1], {}, { Link })).next?.cursor).toBe(cursor);
  });

  it.each([{ rows: null }, { total: 0 }])('takes %j for an empty list', async (data) => {
    expect((await load({ rows: 'rows', total: 'total' }, data)).rows).toEqual([]);
  });

  it.each([{}, null, '<html>', { rows: {} }, { total: 3 }])('refuses %j', async (data) => {
    await expect(load({ rows: 'rows', total: 'total' }, data)).rejects.toThrow('Data format error');
  });
});
