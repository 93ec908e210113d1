import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  array,
  bare,
  book,
  books,
  gives,
  integer,
  object,
  query,
  takes,
  text,
} from '../../tests/support/scaffold/openapi.ts';
import { scaffoldOf } from '../../tests/support/scaffold/scaffoldOf.ts';

const formOf = (action) => action.dialog.body[0].form;

describe('screens', () => {
  it('makes one screen of a resource, with its children and its row actions', async () => {
    const review = object({ id: integer, stars: integer });
    const { pages, page, problems } = await scaffoldOf({
      ...books,
      '/books/{bookId}/reviews': { get: gives(array(review)), post: takes(review) },
      '/books/{id}/reviews/{reviewId}': { delete: bare },
      '/books/{bookId}:archive': { post: bare },
    });
    expect(problems).toEqual([]);
    expect(pages.map(({ path, operations }) => [path, operations.length])).toEqual([['/books', 9]]);

    const { list } = page('books').body[0];
    expect(list.open).toEqual({ go: { to: '/books/:bookId', with: { bookId: 'row.id' } } });
    expect(formOf(list.actions[0]).call).toBe('POST /books');
    expect(formOf(list.rowActions[0]).load).toEqual({
      call: 'GET /books/{bookId}',
      with: { bookId: 'row.id' },
    });
    expect(list.rowActions[1]).toMatchObject({
      confirm: 'ui.confirmDelete',
      call: 'DELETE /books/{bookId}',
    });

    const [{ detail }, { tabs }] = page('books/item').body;
    expect(detail.actions.at(-1)).toMatchObject({ call: 'POST /books/{bookId}:archive' });
    expect(tabs.panes.reviews.body[0].list.rowActions[0].with).toEqual({
      id: 'params.bookId',
      reviewId: 'row.id',
    });
  });

  it('joins calls that name their record in the input, and not in the path', async () => {
    const { pages, page } = await scaffoldOf({
      '/book/list': { get: gives(array(book)) },
      '/book/detail': { get: { parameters: query({ id: integer }, ['id']), ...gives(book) } },
      '/book/add': { post: takes(book) },
      '/book/update': { post: takes(object({ id: integer, title: text })) },
      '/book/delete': { post: takes(object({ ids: array(integer) }, ['ids'])) },
    });
    expect(pages).toHaveLength(1);
    const { actions, rowActions } = page('book').body[0].list;
    expect(actions.map(({ label }) => label)).toEqual(['ui.add']);
    expect(rowActions.map(({ label }) => label)).toEqual(['ui.view', 'ui.edit', 'ui.delete']);
    expect(rowActions[2].with).toEqual({ ids: '[row.id]' });
  });

  it('joins a plural list and its singular item', async () => {
    const { pages } = await scaffoldOf({
      '/books': { get: gives(array(book)) },
      '/book/{id}': { get: gives(book) },
    });
    expect(pages).toEqual([{ path: '/books', operations: ['GET /books', 'GET /book/{id}'] }]);
  });

  it('makes a form of a lone write, a detail of a lone read, and a button of a GET that acts', async () => {
    const { page } = await scaffoldOf({
      '/contact': { post: takes(object({ message: text })) },
      '/status': { get: gives(object({ up: text })) },
      '/logout': { get: bare },
    });
    expect(page('contact').body).toEqual([{ form: { call: 'POST /contact' } }]);
    expect(page('status').body).toEqual([{ detail: { call: 'GET /status' } }]);
    expect(page('logout').body[0].actions[0]).toMatchObject({
      confirm: 'ui.confirmAction',
      call: 'GET /logout',
    });
  });

  it('asks for the key of a record that no list leads to', async () => {
    const { page } = await scaffoldOf({ '/orders/{order-id}': { get: gives(book) } });
    expect(page('orders').body[0].form.then.go).toEqual({
      to: '/orders/:orderId',
      with: { orderId: 'form.orderId' },
    });
    expect(page('orders/item').body[0].detail.with).toEqual({ 'order-id': 'params.orderId' });
  });

  it('offers a foreign key as a lookup, and reads it from the record that the answer nests', async () => {
    const shelf = object({ id: integer, name: text });
    const stored = object({ id: integer, title: text, shelf, group: integer });
    const { page, problems } = await scaffoldOf({
      '/shop/shelves': { get: { parameters: query({ q: text }), ...gives(array(shelf)) } },
      '/staff/groups': { get: gives(array(shelf)) },
      '/staff/price-groups': { get: gives(array(shelf)) },
      '/shop/books': { get: gives(array(stored)) },
      '/shop/books/{id}': { put: takes(object({ title: text, shelfId: integer, group: integer })) },
    });
    expect(problems).toEqual([]);
    expect(formOf(page('shop/books').body[0].list.rowActions[0]).fields).toEqual({
      title: {},
      shelfId: {
        options: { call: 'GET /shop/shelves', search: 'q', current: 'data.shelf.name' },
        from: 'data.shelf.id',
      },
      group: {},
    });
  });

  it('leaves out of an edit the filters that its contract repeats there', async () => {
    const put = { ...takes(book), parameters: query({ title: text, ordering: text }) };
    const { page } = await scaffoldOf({ ...books, '/books/{bookId}': { put } });
    expect(formOf(page('books').body[0].list.rowActions[0]).fields).toEqual({
      title: {},
      year: {},
    });
  });

  it('labels everything in words', async () => {
    const row = object({ ownerId: integer, state: { ...text, enum: ['IN_STOCK', 'en-GB'] } });
    const { read } = await scaffoldOf({ '/stock-items': { get: gives(array(row)) } });
    expect(read('locales/en/texts.json')).toEqual({
      app: { name: 'Shop' },
      fields: { ownerId: 'Owner ID', state: 'State' },
      titles: { stockItems: 'Stock items' },
      values: { IN_STOCK: 'In stock' },
    });
  });
});

describe('signing in', () => {
  it.each([
    [
      { type: 'http', scheme: 'bearer' },
      { in: 'header', name: 'Authorization', prefix: 'Bearer' },
      'form.token',
    ],
    [
      { type: 'http', scheme: 'Basic' },
      { in: 'header', name: 'Authorization', prefix: 'Basic' },
      "base64(form.username + ':' + form.password)",
    ],
    [{ type: 'apiKey', in: 'query', name: 'key' }, { in: 'query', name: 'key' }, 'form.apiKey'],
  ])('follows the scheme %j', async (scheme, authentication, key) => {
    const { settings, page, problems } = await scaffoldOf(books, {
      components: { securitySchemes: { scheme } },
    });
    expect(problems).toEqual([]);
    expect(settings.profile.authentication).toEqual(authentication);
    expect(page('login').body[0].form.then.signIn.key).toBe(key);
  });

  it('uses the API’s own call where one takes a password and gives a token', async () => {
    const login = {
      ...takes(object({ email: text, password: text })),
      ...gives(object({ user: object({ token: text }) })),
    };
    const components = { securitySchemes: { scheme: { type: 'http', scheme: 'bearer' } } };
    const { page } = await scaffoldOf({ '/login': { post: login } }, { components });
    expect(page('login').body[0].tabs.panes.password.body[0].form.then.signIn.key).toBe(
      'result.user.token',
    );
  });
});

describe('odd contracts', () => {
  it('skips what can have no screen, says why, and keeps the rest', async () => {
    const broken = takes(object({ kind: { ...text, 'x-dictionary': 'missing' } }));
    const { pages, skipped } = await scaffoldOf({
      ...books,
      '/ping': { head: bare },
      '/gone': { $ref: '#/nowhere' },
      '/loans': {
        post: takes({ $ref: '#/components/schemas/Gone' }),
        get: { parameters: [null, { $ref: '#/x' }], responses: null },
      },
      '/notes': { post: broken },
    });
    expect(pages.map(({ path }) => path)).toEqual(['/books', '/loans', '/notes']);
    expect(skipped).toEqual([
      { operation: 'HEAD /ping', reason: 'A HEAD request has nothing to show.' },
      { operation: '/gone', reason: 'Its description is missing, or its reference leads nowhere.' },
    ]);
  });

  it('accounts for every operation of any contract, and passes its own check', async () => {
    const name = fc.constantFrom(
      'id',
      'name',
      'items',
      'page',
      'total',
      'a.b',
      '__proto__',
      'constructor',
      '名前',
      '2',
      'sort',
      'body',
      '{{x}}',
      '',
    );
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          text,
          integer,
          {},
          { type: 'boolean' },
          { enum: ['one', 2, null] },
          { ...text, format: 'binary' },
          { $ref: '#/components/schemas/Node' },
          { $ref: '#/gone' },
        ),
        tie('schema').map((items) => array(items as object)),
        fc
          .tuple(
            fc.dictionary(name, tie('schema'), { maxKeys: 4 }),
            fc.array(name, { maxLength: 2 }),
          )
          .map(([properties, required]) => object(properties, required)),
        fc.array(tie('schema'), { maxLength: 3 }).map((oneOf) => ({ oneOf })),
      ),
    }));
    const operation = fc
      .tuple(
        fc.option(schema),
        schema,
        fc.dictionary(name, schema, { maxKeys: 3 }),
        fc.array(name, { maxLength: 1 }),
      )
      .map(([body, answer, inputs, required]) => ({
        ...(body ? takes(body) : {}),
        ...gives(answer as object),
        parameters: query(inputs as never, required),
      }));
    const step = fc.constantFrom(
      'books',
      'book',
      '{id}',
      '{名}',
      'search',
      'v2',
      'login',
      '書 籍',
      '{a}.{b}',
      '..',
    );
    const route = fc.array(step, { maxLength: 4 }).map((steps) => `/${steps.join('/')}`);
    const item = fc.dictionary(fc.constantFrom('get', 'post', 'put', 'delete'), operation, {
      minKeys: 1,
    });
    const components = {
      schemas: { Node: object({ name: text, next: { $ref: '#/components/schemas/Node' } }) },
    };

    const property = fc.asyncProperty(
      fc.dictionary(route, item, { minKeys: 1, maxKeys: 5 }),
      async (paths) => {
        const { pages, skipped, problems, compiled } = await scaffoldOf(paths, { components });
        expect(problems).toEqual([]);
        expect(skipped).toEqual([]);
        const called = [...compiled.pages.values()].flatMap((page) =>
          Object.values(page.operations).map(({ id }) => id),
        );
        const all = [...compiled.project.contract.operations.keys()].sort();
        expect(pages.flatMap(({ operations }) => operations).sort()).toEqual(all);
        expect([...new Set(called)].sort()).toEqual(all);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });
});
