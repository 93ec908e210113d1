import { describe, expect, it } from 'vitest';
import {
  array,
  book,
  gives,
  integer,
  object,
  query,
  takes,
  text,
} from '../../tests/support/scaffold/openapi.ts';
import { scaffoldOf } from '../../tests/support/scaffold/scaffoldOf.ts';

/** How the one list of a contract pages and sorts, as the browser is told. */
async function styleOf(paths: object) {
  const { compiled, problems } = await scaffoldOf(paths);
  expect(problems).toEqual([]);
  const operations = [...compiled.pages.values()].flatMap((page) => Object.values(page.operations));
  return operations.find(({ list }) => list)?.list;
}

const listing = (
  inputs: Record<string, object>,
  answer: object = array(book),
  headers?: object,
) => ({
  '/books': { get: { parameters: query(inputs), ...gives(answer, headers) } },
});

describe('paging', () => {
  it.each([
    [{}, { by: 'none' }],
    [
      { page: integer, per_page: integer },
      { by: 'page', page: 'page', size: 'per_page', first: 1 },
    ],
    [
      { page: { ...integer, default: 0 }, size: integer },
      { by: 'page', page: 'page', size: 'size', first: 0 },
    ],
    [
      { 'page[number]': integer, 'page[size]': integer },
      { by: 'page', page: 'page[number]', size: 'page[size]', first: 1 },
    ],
    [
      { offset: integer, limit: integer },
      { by: 'offset', offset: 'offset', size: 'limit' },
    ],
    [
      { $skip: integer, $top: integer },
      { by: 'offset', offset: '$skip', size: '$top' },
    ],
    [
      { first: integer, max: integer },
      { by: 'offset', offset: 'first', size: 'max' },
    ],
    [{ start: { ...text, format: 'date' }, limit: integer }, { by: 'none' }],
  ])('takes %j for %j', async (inputs, paging) => {
    expect((await styleOf(listing(inputs)))?.paging).toEqual(paging);
  });

  it('follows a cursor to where the answer keeps the next one', async () => {
    const answer = object({ data: array(book), meta: object({ next_cursor: text }) });
    expect(await styleOf(listing({ cursor: text, limit: integer }, answer))).toEqual({
      paging: { by: 'cursor', cursor: 'cursor', size: 'limit', next: 'meta.next_cursor' },
      rows: 'data',
    });
  });

  it('reads the Link header, and a total from a header', async () => {
    const headers = { Link: { schema: text }, 'X-Total-Count': { schema: integer } };
    expect(await styleOf(listing({ limit: integer }, array(book), headers))).toEqual({
      paging: { by: 'link', size: 'limit' },
      rows: '',
      totalHeader: 'x-total-count',
    });
  });
});

describe('sorting', () => {
  const choice = (...values: string[]) => ({ ...text, enum: values });
  it.each([
    [
      { sortBy: text, order: choice('ASC', 'DESC') },
      { key: 'sortBy', direction: 'order', ascending: 'ASC', descending: 'DESC' },
    ],
    [{ ordering: text }, { key: 'ordering', ascending: '{key}', descending: '-{key}' }],
    [
      { sort: choice('title', '-title') },
      { key: 'sort', ascending: '{key}', descending: '-{key}' },
    ],
    [
      { sort: choice('TITLE_ASC', 'TITLE_DESC') },
      { key: 'sort', ascending: '{key}_ASC', descending: '{key}_DESC' },
    ],
    [
      { sort: { ...array(text), description: 'As property,(asc|desc)' } },
      { key: 'sort', ascending: '{key},asc', descending: '{key},desc' },
    ],
    [{ sort: choice('newest', 'cheapest') }, undefined],
    [{ order: text }, undefined],
  ])('takes %j for %j', async (inputs, sorting) => {
    expect((await styleOf(listing(inputs)))?.sorting).toEqual(sorting);
  });

  it('sorts a column by the key that is its name in another style', async () => {
    const { page } = await scaffoldOf(listing({ sort: choice('TITLE_ASC', 'TITLE_DESC') }));
    expect(page('books').body[0].list.columns.title.sort).toBe('TITLE');
  });
});

describe('rows', () => {
  it('finds them, and their total, inside nested envelopes', async () => {
    const answer = object({
      result: object({ records: array(book), totalCount: integer }),
      ok: text,
    });
    expect(await styleOf(listing({ page: integer }, answer))).toMatchObject({
      rows: 'result.records',
      total: 'result.totalCount',
    });
  });

  it('does not take a record that holds a list for a list', async () => {
    expect(
      await styleOf(listing({}, object({ name: text, shelves: array(book) }))),
    ).toBeUndefined();
  });

  it('leaves rows and columns to the data where the contract has no row type', async () => {
    const paths = listing({ page: integer }, { type: 'object' });
    expect(await styleOf(paths)).toMatchObject({ rows: '*', total: '*' });
    expect((await scaffoldOf(paths)).page('books').body[0].list.columns).toBeUndefined();
  });

  it('tries the likely names for the key of a row that has no type', async () => {
    const paths = { ...listing({ page: integer }, {}), '/books/{bookCode}': { delete: {} } };
    const [remove] = (await scaffoldOf(paths)).page('books').body[0].list.rowActions;
    expect(remove.with).toEqual({ bookCode: 'row.bookCode ?? row.code ?? row.id' });
  });

  it('lets a POST load by itself only if it is named as a search and gives rows', async () => {
    const posting = {
      ...takes(object({ offset: integer, limit: integer })),
      ...gives(array(book)),
    };
    const { settings, page } = await scaffoldOf({
      '/books/search': { post: posting },
      '/shelves/rebuild': { post: posting },
    });
    expect(settings.operations).toEqual({ 'POST /books/search': { effect: 'read' } });
    expect(page('books').body[0].list.call).toBe('POST /books/search');
    expect(page('shelves/rebuild').body[0].form.call).toBe('POST /shelves/rebuild');
  });

  it('puts a wrapper that every answer has into the profile', async () => {
    const wrapped = (data: object) =>
      gives(object({ code: { ...integer, example: 1 }, msg: text, data }));
    const { settings, page } = await scaffoldOf({
      '/books': { get: wrapped(array(book)) },
      '/shop': { get: wrapped(book) },
    });
    expect(settings.profile.envelope).toEqual({
      code: 'code',
      message: 'msg',
      data: 'data',
      success: [1],
    });
    expect(Object.keys(page('books').body[0].list.columns)).toEqual(['id', 'title', 'year']);
  });
});
