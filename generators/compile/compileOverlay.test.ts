import { expect, it } from 'vitest';
import { compileBody, compileShop, PAGE, pageOf } from '../../tests/support/compile/shop.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { recompileProject } from './compileProject.ts';

const SHARED = 'schemas/pages/shared.yaml';
const button = (dialog: string) => `- actions: [{ label: shop.open, dialog: ${dialog} }]`;
const shared = { title: 'shop.address', body: [{ list: { call: 'listGoods' } }] };

it("shows another page's title and blocks in a dialog, and takes over its calls", async () => {
  const page = await compileBody(button('{ page: shared }'), { [SHARED]: shared });
  const dialog = { do: 'dialog', title: { key: 'shop.address' }, body: [{ type: 'list' }] };
  expect(page.body).toMatchObject([{ actions: [{ steps: [dialog] }] }]);
  expect(Object.keys(page.operations)).toEqual(['listGoods']);
});

it('shows an edit of that page in the dialog', async () => {
  const files = { [PAGE]: pageOf(button('{ page: shared }')), [SHARED]: shared };
  const { compiled } = await compileShop(files);
  const edited = new SourceFile(SHARED, JSON.stringify({ ...shared, title: 'shop.closed' }));
  const pages = new Map(compiled.project.pages).set('shared', edited);
  const page = recompileProject(compiled, { ...compiled.project, pages }).pages.get('page');
  expect(page?.body).toMatchObject([{ actions: [{ steps: [{ title: { key: 'shop.closed' } }] }] }]);
});

it.each([
  [button('{}'), 'Give either "body" or "page".'],
  [button('{ page: shared, body: [] }'), 'Give either "body" or "page".'],
  [button('{ page: shard }'), 'Unknown page "shard". Did you mean "shared"?'],
  [button('{ page: blank }'), 'cannot have "params"'],
  [button('{ page: page }'), 'cannot show another page'],
  [Array(21).fill(button('{ page: shared }')).join('\n'), 'at most 20 dialogs'],
])('refuses a dialog that cannot be shown (%#)', async (blocks, said) => {
  const { problems } = await compileShop({ [PAGE]: pageOf(blocks), [SHARED]: shared });
  expect(problems).toEqual([expect.stringContaining(said)]);
});
