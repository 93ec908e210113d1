import { readFileSync } from 'node:fs';
import { compileFiles, dedent, type Files } from '../writeProject.ts';

export const CONTRACT = 'openapi/openapi.yaml';
export const PAGE = 'schemas/pages/page.yaml';

export const contract = readFileSync(new URL('shop.yaml', import.meta.url), 'utf8');

export const settings = {
  title: 'shop.title',
  languages: ['en'],
  roles: ['clerk'],
  profile: {
    session: { user: { call: 'getMe', name: 'user.name', permissions: 'user.rights' } },
    list: {
      paging: { by: 'page', page: 'page', first: 1 },
      sorting: { key: 'sort', ascending: '{key}', descending: '-{key}' },
      rows: 'rows',
    },
  },
};

const fields = ['id', 'name', 'price', 'status', 'quantity', 'address', 'pin'];

export const texts = {
  shop: {
    ...{ title: 'Shop', open: 'Open', closed: 'Closed', address: 'Address', tooMany: 'Too many' },
    ...{ hello: 'Hello, {{name}}', goods_one: 'One good', goods_other: 'Several goods' },
  },
  fields: Object.fromEntries(fields.map((name) => [name, name])),
};

/** A sound project. A test replaces the files that it is about. */
export const shop: Files = {
  'rattan.yaml': settings,
  [CONTRACT]: contract,
  'locales/en/texts.yaml': texts,
  'schemas/dictionaries.yaml': { status: { open: 'shop.open', closed: 'shop.closed' } },
  'schemas/menu.yaml': {
    public: [{ path: '/login', page: 'blank' }],
    menu: [{ path: '/goods/:id', page: 'blank' }],
  },
  'schemas/pages/blank.yaml': { title: 'shop.title', params: { id: 'integer' }, body: [] },
};

export const compileShop = (files: Files = {}) => compileFiles({ ...shop, ...files });

/** A page file with these blocks. The first of them stands on line 3. */
export const pageOf = (blocks: string) => `title: shop.title\nbody:\n${dedent(blocks)}\n`;

/** The page with these blocks, which must have no problem. */
export async function compileBody(blocks: string, files: Files = {}) {
  const { compiled, problems } = await compileShop({ [PAGE]: pageOf(blocks), ...files });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return compiled.pages.get('page')!;
}

/** For a text with `# <-` on the line that is at fault: that place, as a problem names it. */
export function markedPlace(file: string, text: string) {
  const lines = dedent(text).split('\n');
  return `${file}:${lines.findIndex((line) => line.includes('# <-')) + 1}`;
}
