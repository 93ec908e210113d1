import { expect, it } from 'vitest';
import { body, json, listOf, mockApi, object, query } from '../../../tests/support/mockApi.ts';

const row = object({
  id: { type: 'integer' },
  name: { type: 'string' },
  state: { type: 'string', enum: ['open', 'reopened', 'shut'] },
  price: { type: 'number' },
});
const ids = (rows) => rows.map(({ id }) => id);
const listed = (style: string) => `- list: { call: list, columns: { name: {} }, style: ${style} }`;
const api = (parameters: Record<string, string>, answer: object, style: string) =>
  mockApi({
    paths: {
      '/things': {
        get: { operationId: 'list', parameters: query(parameters), responses: json(answer) },
      },
    },
    page: listed(style),
  });

it('pages by number, and makes the figures beside the rows agree', async () => {
  const integer = { type: 'integer' };
  const call = await api(
    { page: 'integer', size: 'integer' },
    object({ content: listOf(row), all: integer, totalPages: integer, last: { type: 'boolean' } }),
    '{ paging: { by: page, page: page, size: size, first: 0 }, rows: content, total: all }',
  );
  const { data } = await call('GET /things?page=11&size=5');
  expect({ ...data, content: ids(data.content) }).toEqual({
    content: [56, 57],
    all: 57,
    totalPages: 12,
    last: true,
  });
  expect(ids((await call('GET /things?page=x&size=-1')).data.content)).toHaveLength(20);
});

it('pages by offset, with the total in a header', async () => {
  const call = await api(
    { skip: 'integer', take: 'integer' },
    listOf(row),
    '{ paging: { by: offset, offset: skip, size: take }, totalHeader: Content-Range }',
  );
  const { data, headers } = await call('GET /things?skip=3&take=2');
  expect([ids(data), headers.get('content-range')]).toEqual([[4, 5], 'items 3-4/57']);
});

it('leads through every row by cursor', async () => {
  const call = await api(
    { after: 'string' },
    object({ rows: listOf(row), meta: object({ cursor: { type: 'string' } }) }),
    '{ paging: { by: cursor, cursor: after, next: meta.cursor }, rows: rows }',
  );
  const seen = [];
  for (let cursor = ''; cursor !== undefined;) {
    const { data } = await call(`GET /things?after=${cursor}`);
    seen.push(...ids(data.rows));
    cursor = data.meta.cursor;
  }
  expect([seen.length, new Set(seen).size]).toEqual([57, 57]);
});

it('leads through every row by Link header', async () => {
  const call = await api(
    { limit: 'integer' },
    listOf(row),
    '{ paging: { by: link, size: limit } }',
  );
  const sizes = [];
  for (let address: string | undefined = '/things?limit=25'; address;) {
    const { data, headers } = await call(`GET ${address}`);
    sizes.push(data.length);
    address = /<(.*)>; rel="next"/.exec(headers.get('link') ?? '')?.[1];
  }
  expect(sizes).toEqual([25, 25, 7]);
});

it.each([
  ['{ key: sort, ascending: "{key}", descending: "-{key}" }', 'sort=price', 'sort=-price'],
  [
    '{ key: sort, ascending: "{key}_ASC", descending: "{key}_DESC" }',
    'sort=PRICE_ASC',
    'sort=PRICE_DESC',
  ],
  [
    '{ key: sort, direction: way, ascending: up, descending: down }',
    'sort=price&way=up',
    'sort=price&way=down',
  ],
])('sorts by %s', async (sorting, up, down) => {
  const call = await api({ sort: 'string', way: 'string' }, listOf(row), `{ sorting: ${sorting} }`);
  const prices = async (asked) =>
    (await call(`GET /things?${asked}`)).data.map(({ price }) => price);
  const sorted = (await prices('')).sort((a, b) => a - b);
  expect(await prices(up)).toEqual(sorted);
  expect(await prices(down)).toEqual(sorted.toReversed());
});

it('filters by a property, a bound and a search', async () => {
  const call = await api(
    { state: 'string', min_price: 'number', q: 'string', other: 'string' },
    listOf(row),
    '{}',
  );
  const all = (await call('GET /things?other=x')).data;
  const word = all[0].name.split(' ')[0];
  const cases = {
    'state=open': ({ state }) => state === 'open',
    'min_price=500': ({ price }) => price >= 500,
    [`q=${word.toUpperCase()}`]: ({ name }) => name.includes(word),
  };
  for (const [asked, test] of Object.entries(cases)) {
    const { data } = await call(`GET /things?${asked}`);
    expect(data).toEqual(all.filter(test));
    expect(data.length > 0 && data.length < 57).toBe(true);
  }
});

it('lists by POST, and invents columns where the contract has none', async () => {
  const call = await mockApi({
    paths: {
      '/things/filter': {
        post: {
          operationId: 'list',
          'x-effect': 'read',
          requestBody: body(object({ offset: { type: 'integer' }, limit: { type: 'integer' } })),
          responses: { 200: { description: '' } },
        },
      },
    },
    page: listed('{ paging: { by: offset, offset: offset, size: limit }, rows: "*" }'),
  });
  expect((await call('POST /things/filter', { offset: 56, limit: 5 })).data).toEqual([
    {
      id: 57,
      name: expect.any(String),
      status: 'closed',
      createdAt: expect.stringMatching(/^2026-/),
    },
  ]);
});
