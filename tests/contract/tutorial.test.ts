import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { packageRoot } from '../../generators/packageRoot.ts';
import { loadProject } from '../../generators/project/loadProject.ts';
import { scaffoldFile, scratchFolder } from '../support/scaffold/scaffoldOf.ts';
import { writeFiles } from '../support/writeProject.ts';

const PAGE = 'schemas/pages/books.yaml';
const TEXTS = 'locales/en/books.yaml';

it('happens as the tutorial says', async () => {
  const tutorial = readFileSync(path.join(packageRoot, 'docs/tutorial.md'), 'utf8');
  const files = Object.fromEntries(
    [...tutorial.matchAll(/```yaml\n# (.+)\n([^]*?)```/g)].map(([, name, text]) => [name, text]),
  );
  const contract = path.join(
    writeFiles(scratchFolder(), { 'library.yaml': files['library.yaml'] }),
    'library.yaml',
  );
  const { out, pages } = await scaffoldFile(contract);
  expect(pages).toEqual([{ path: '/books', operations: ['GET /books', 'POST /books'] }]);

  async function problemsAfter(name: string, text: string): Promise<string[]> {
    const { problems } = compileProject(await loadProject(writeFiles(out, { [name]: text })));
    return problems.map(
      ({ file, line, message }) => `admin/${path.relative(out, file)}:${line}: ${message}`,
    );
  }
  expect(await problemsAfter(PAGE, files[PAGE])).toEqual([expect.stringContaining('"books.free"')]);
  expect(await problemsAfter(TEXTS, files[TEXTS])).toEqual([]);
  const [, printed] = /```text\n(.*)\n/.exec(tutorial)!;
  expect(await problemsAfter(PAGE, files[PAGE].replace('price: {', 'prise: {'))).toEqual([printed]);
});
