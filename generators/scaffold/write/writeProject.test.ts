import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  array,
  book,
  books,
  gives,
  object,
  text,
} from '../../../tests/support/scaffold/openapi.ts';
import { scaffoldOf } from '../../../tests/support/scaffold/scaffoldOf.ts';

const authors = { '/authors': { get: gives(object({ items: array(object({ penName: text })) })) } };

function edit(out: string, name: string, change: (text: string) => string): string {
  const changed = change(readFileSync(path.join(out, name), 'utf8'));
  writeFileSync(path.join(out, name), changed);
  return changed;
}

describe('running again', () => {
  it('changes nothing if the contract has not changed', async () => {
    const { out } = await scaffoldOf(books);
    const { changes } = await scaffoldOf(books, {}, out);
    expect(changes).toEqual({ isFirstRun: false, added: [], updated: [], removed: [], kept: [] });
  });

  it('adds what is new around the edits to pages, menu, settings and texts', async () => {
    const { out } = await scaffoldOf(books);
    const page = edit(out, 'schemas/pages/books.yaml', (old) =>
      old.replace('year: {}', 'year: { width: 80 }'),
    );
    edit(out, 'schemas/menu.yaml', (old) => `${old.replace('icon: table', 'icon: book')}# mine\n`);
    edit(out, 'rattan.yaml', (old) => `${old}timeZone: Asia/Tokyo\n`);
    edit(out, 'locales/en/texts.json', (old) => old.replace('"Books"', '"Library"'));

    const { read, changes, problems, settings } = await scaffoldOf(
      { ...books, ...authors },
      {},
      out,
    );
    expect(problems).toEqual([]);
    expect(changes).toMatchObject({
      added: ['schemas/pages/authors.yaml'],
      kept: ['schemas/pages/books.yaml'],
    });
    expect(readFileSync(path.join(out, 'schemas/pages/books.yaml'), 'utf8')).toBe(page);
    expect(readFileSync(path.join(out, 'schemas/menu.yaml'), 'utf8')).toContain('# mine');
    expect(read('schemas/menu.yaml').menu.map(({ path, icon }) => [path, icon])).toEqual([
      ['/books', 'book'],
      ['/books/:bookId', undefined],
      ['/authors', 'table'],
    ]);
    expect(settings.timeZone).toBe('Asia/Tokyo');
    expect(read('locales/en/texts.json').titles).toMatchObject({
      books: 'Library',
      authors: 'Authors',
    });
  });

  it('keeps the style of a new list right when the profile is no longer its owner’s to change', async () => {
    const { out } = await scaffoldOf(books);
    edit(out, 'rattan.yaml', (old) => `${old}# mine\n`);
    const more = { ...authors, '/editors': authors['/authors'] };
    expect((await scaffoldOf({ ...books, ...more }, {}, out)).problems).toEqual([]);
  });

  it('rewrites an untouched page, and leaves an edited one to be reported', async () => {
    const { out } = await scaffoldOf(books);
    edit(out, 'schemas/pages/books.yaml', (old) => `${old}# mine\n`);
    const renamed = JSON.parse(JSON.stringify(books).replaceAll('"year"', '"years"'));
    const { problems } = await scaffoldOf(renamed, {}, out);
    expect(problems).toEqual([
      expect.stringMatching(/books\.yaml:\d+: Unknown column "year". Did you mean "years"\?/),
    ]);
  });

  it('keeps the labels that an edited page still needs', async () => {
    const { out } = await scaffoldOf({ '/books': { get: gives(array(book)) } });
    edit(out, 'schemas/pages/books.yaml', (old) => `${old}# mine\n`);
    const wide = object({
      ...Object.fromEntries([...'abcdef'].map((one) => [`${one}Name`, text])),
      ...book.properties,
    });
    expect((await scaffoldOf({ '/books': { get: gives(array(wide)) } }, {}, out)).problems).toEqual(
      [],
    );
  });

  it('removes the untouched page of an operation that is gone, and does not bring back a deleted one', async () => {
    const { out } = await scaffoldOf({ ...books, ...authors });
    rmSync(path.join(out, 'schemas/pages/books/item.yaml'));
    const { changes } = await scaffoldOf(books, {}, out);
    expect(changes.removed).toEqual(['schemas/pages/authors.yaml']);
    expect(existsSync(path.join(out, 'schemas/pages/books/item.yaml'))).toBe(false);
  });

  it('writes nothing if an edited file is broken', async () => {
    const { out } = await scaffoldOf(books);
    edit(out, 'schemas/menu.yaml', (old) => `${old}  - [\n`);
    await expect(scaffoldOf({ ...books, ...authors }, {}, out)).rejects.toThrow(
      /menu\.yaml:\d+: This is not valid YAML/,
    );
    expect(existsSync(path.join(out, 'schemas/pages/authors.yaml'))).toBe(false);
  });
});
