import { screen, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { renderPage, type Fixture } from '../dom/renderPage.tsx';
import { answering, jsonContent } from '../jsonContent.ts';

export interface Book {
  id: number;
  name: string;
  kind: string;
  price: number;
  parts?: Book[];
}

export const makeBooks = (count: number): Book[] =>
  Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    name: `Book ${index + 1}`,
    kind: index % 2 === 0 ? 'novel' : 'atlas',
    price: 1000 - index * 2.5,
  }));

const query = (schemas: Record<string, object>) =>
  Object.entries(schemas).map(([name, schema]) => ({ name, in: 'query', schema }));
const [text, integer] = [{ type: 'string' }, { type: 'integer' }];
const amount = { type: 'number', format: 'amount' };
const day = { type: 'string', format: 'date' };
const kind = { type: 'string', enum: ['novel', 'atlas'], 'x-dictionary': 'kind' };
const books = { type: 'array', items: { $ref: '#/components/schemas/Book' } };
const post = (operationId: string, effect: string) => ({
  post: {
    operationId,
    'x-effect': effect,
    requestBody: jsonContent({
      type: 'object',
      properties: { name: text },
      additionalProperties: true,
    }),
    responses: answering({ type: 'object' }),
  },
});

const contract = {
  paths: {
    '/books': {
      get: {
        operationId: 'listBooks',
        parameters: query({
          ...{ page: integer, size: integer, search: text, kind, from: day },
          to: { ...day, 'x-rules': [{ rule: 'value >= parent.from', message: 'reversed' }] },
          sort: { type: 'string', enum: ['name', '-name', 'price', '-price'] },
          least: { ...amount, minimum: 0 },
          period: { type: 'string', enum: ['day', 'month'], default: 'day' },
        }),
        responses: answering({
          type: 'object',
          properties: {
            rows: books,
            total: integer,
            summary: { type: 'object', properties: { price: amount } },
          },
        }),
      },
    },
    '/shelf': { get: { operationId: 'listShelf', responses: answering(books) } },
    '/wrapped': {
      get: {
        operationId: 'listWrapped',
        responses: answering({
          type: 'object',
          properties: { data: { type: 'object', properties: { rows: books } } },
        }),
      },
    },
    '/anything': { get: { operationId: 'listAnything', responses: answering({ type: 'array' }) } },
    '/export': {
      get: {
        operationId: 'exportList',
        parameters: query({
          ...{ page: text, block: text, format: text, input: text },
          columns: { type: 'array', items: text },
        }),
        responses: { 200: { description: '', content: { 'text/csv': { schema: text } } } },
      },
    },
    '/mark': post('markBooks', 'write'),
    '/reports/create': post('createReport', 'read'),
    '/reports/query': post('queryReport', 'read'),
    '/reports/export': post('exportReport', 'read'),
  },
  components: {
    schemas: {
      Book: {
        type: 'object',
        properties: { id: integer, name: text, kind, price: amount, parts: books },
      },
    },
  },
};

/** What a well-behaved server answers to a list's input. */
export function pageOf(all: Book[], input: Record<string, unknown>) {
  const { page = 1, size = 20, search = '', kind, sort } = input;
  const found = all.filter(
    (one) => one.name.includes(String(search)) && (kind ?? one.kind) === one.kind,
  );
  if (String(sort).endsWith('price')) found.sort((a, b) => a.price - b.price);
  if (String(sort).startsWith('-')) found.reverse();
  const skipped = (Number(page) - 1) * Number(size);
  return {
    rows: found.slice(skipped, skipped + Number(size)),
    total: found.length,
    summary: { price: found.reduce((sum, one) => sum + one.price, 0) },
  };
}

export const inputOf = ({ url }: { url: string | URL }) =>
  Object.fromEntries(new URL(url).searchParams);

export const COLUMNS = { name: null, kind: null, price: null };

interface ListFixture extends Partial<Fixture> {
  /** What the server holds. A test may change it as it goes. */
  books?: Book[];
  profile?: object;
}

/** Draws a page with one list of books, against a server that really pages, sorts and filters. */
export async function renderList(list: object = {}, fixture: ListFixture = {}) {
  const { books: all = makeBooks(45), handlers = [], profile, ...rest } = fixture;
  const style = {
    paging: { by: 'page', page: 'page', size: 'size', first: 1 },
    sorting: { key: 'sort', ascending: '{key}', descending: '-{key}' },
    ...{ rows: 'rows', total: 'total', summary: 'summary' },
  };
  const view = await renderPage({
    contract,
    settings: { profile: { list: style, ...profile } },
    dictionaries: { kind: { novel: 'kinds.Novel', atlas: 'kinds.Atlas' } },
    page: { title: 'books', body: [{ list: { call: 'listBooks', columns: COLUMNS, ...list } }] },
    handlers: [
      ...handlers,
      http.get('*/books', ({ request }) => HttpResponse.json(pageOf(all, inputOf(request)))),
      http.get('*/shelf', () => HttpResponse.json(all)),
    ],
    ...rest,
  });
  return {
    ...view,
    address: () => view.query.get().toString(),
    /** The input of each call for books, oldest first. */
    asked: () => view.requests.filter(({ url }) => url.pathname === '/books').map(inputOf),
  };
}

/** The names of the books on screen, in order, without the table that a chart has for screen readers. */
export const shownBooks = () =>
  screen.queryAllByText(/^Book \d+$/, { ignore: '.rt-unseen *' }).map((one) => one.textContent);
export const headings = () => screen.getAllByRole('columnheader').map((one) => one.textContent);
export const rowOf = (name: string) =>
  within(screen.getByText(name).closest<HTMLElement>('tr, li')!);
export const button = (name: string | RegExp) => screen.getByRole('button', { name });
