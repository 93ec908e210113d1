import { describe, expect, it } from 'vitest';
import { compileShop, contract, CONTRACT } from '../../tests/support/compile/shop.ts';
import { PAGE, pageOf, texts } from '../../tests/support/compile/shop.ts';
import type { Files } from '../../tests/support/writeProject.ts';

const FORM = pageOf('- form: { call: addGood }');

describe('the name of an asset', () => {
  async function namesOf(files: Files) {
    const { site, pages } = (await compileShop({ [PAGE]: FORM, ...files })).compiled;
    const [form] = pages.get('page')!.body;
    const validator = form?.type === 'form' && form.validator;
    return Object.entries({ ...site.pages, ...site.texts, validator });
  }
  const limited = contract.replace('format: amount', 'format: amount, maximum: 9');

  it.each([
    ['nothing', {}, []],
    ['a comment', { [PAGE]: `# Goods\n${FORM}` }, []],
    ['the page', { [PAGE]: FORM.replace('addGood', 'addGood, columns: 2') }, ['page']],
    ['a text', { 'locales/en/texts.yaml': { ...texts, more: 'More' } }, ['en']],
    ['a schema that the page uses', { [CONTRACT]: limited }, ['page', 'validator']],
    ['another operation', { [CONTRACT]: contract.replace('/orders:', '/purchases:') }, []],
  ])('follows a change of %s', async (_, files, want) => {
    const before = Object.fromEntries(await namesOf({}));
    const changed = (await namesOf(files)).filter(([key, name]) => before[key] !== name);
    expect(changed.map(([key]) => key)).toEqual(want);
  });
});

it('reads a page in JSON, and names its lines', async () => {
  const page = (call: string) => ({
    'schemas/pages/a/b.json': JSON.stringify(
      { $schema: '../../page.schema.json', title: 'shop.title', body: [{ list: { call } }] },
      null,
      '\t',
    ),
  });
  expect((await compileShop(page('listGoods'))).compiled.site.pages).toHaveProperty(['a/b']);
  expect((await compileShop(page('listGods'))).problems).toEqual([
    'schemas/pages/a/b.json:7: Unknown call "listGods". Did you mean "listGoods"?',
  ]);
});

it('tells every fault in the order of files and lines, and keeps the sound pages', async () => {
  const { problems, compiled } = await compileShop({
    'schemas/pages/c.yaml': 'body: [text: no.such]\ntitle: no.such',
    'schemas/pages/a.yaml': 'title: [',
    'schemas/pages/b.yaml': FORM,
    'schemas/pages/d.json': '{"title": "shop.title", "body": []}',
    'schemas/pages/d.yaml': 'body: []',
    'schemas/pages/notes.txt': 'Not a page',
  });
  expect(problems.map((problem) => /\w+\.\w+:\d+: \w+/.exec(problem)?.[0])).toEqual([
    'a.yaml:1: This',
    'c.yaml:1: Unknown',
    'c.yaml:2: Unknown',
    'd.yaml:1: Two',
    'd.yaml:1: The',
  ]);
  expect(Object.keys(compiled.site.pages)).toEqual(['b', 'blank']);
});

it.each([
  [PAGE, 'title: shop.title\nbody: &a\n  - grid: { body: *a }', 3],
  ['locales/en/more.yaml', 'more: &a\n  again: *a', 2],
  ['schemas/forms/a.yaml', 'properties: &a\n  b: { properties: *a }', 2],
])('refuses anchors that form a circle in %s', async (file, text, line) => {
  expect((await compileShop({ [file]: text })).problems).toEqual([
    `${file}:${line}: The alias *a stands inside its own anchor.`,
  ]);
});

describe('a form’s own schema file', () => {
  const compile = (schema: string) =>
    compileShop({ [PAGE]: pageOf('- form: { schema: a }'), 'schemas/forms/a.yaml': schema });

  it('may refer to its own root', async () => {
    const { problems } = await compile('properties: { id: { type: string }, name: { $ref: "#" } }');
    expect(problems).toEqual([]);
  });

  it.each([
    ['properties:\n  name: { x-hide: 5 }', 'schemas/forms/a.yaml:2: x-hide must be an expression'],
    ['properties: { name: { $ref: "#/a" } }', `${PAGE}:3: In a, "#/a" leads nowhere.`],
    ['properties: [', `${PAGE}:3: The schema "a" could not be read.`],
  ])('keeps its page from being served if it is %j', async (schema, message) => {
    const { problems, compiled } = await compile(schema);
    expect(problems).toContainEqual(expect.stringContaining(message));
    expect(compiled.pages.has('page')).toBe(false);
  });
});
