import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { isRecord } from '../../src/contract/json.ts';
import { compileFiles } from '../support/writeProject.ts';

const read = (file: string) => readFileSync(path.join(packageRoot, file), 'utf8');

const examplesIn = (manual: string) =>
  [...manual.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => text!);

/** An example whose first line names a file is added to that file. Any other is a page's body. */
function withExamples(base: Record<string, string>, examples: string[]) {
  const files = { ...base };
  examples.forEach((text, index) => {
    const file = /^# (\S+\.yaml)\n/.exec(text)?.[1];
    if (file) files[file] = (files[file] ?? '') + text;
    else files[`schemas/pages/example${index + 1}.yaml`] = `title: app.name\nbody:\n${text}`;
  });
  return files;
}

/** The keys that a kind of file can have, at any depth. */
function keysOf(kind: string) {
  const keys = new Set<string>();
  JSON.parse(read(`schemas/${kind}.schema.json`), (key, value: unknown) => {
    if (key === 'properties' && isRecord(value)) for (const name in value) keys.add(name);
    return value;
  });
  return [...keys];
}

function unmentioned(manual: string, kinds: string[]) {
  const code = manual.match(/^```.*?^```|`[^`\n]+`/gms)!.join(' ');
  const words = new Set(code.match(/[\w$]+/g));
  return kinds.flatMap(keysOf).filter((key) => !words.has(key));
}

describe('docs/pages.md', () => {
  const manual = read('docs/pages.md');

  it('has examples that compile against the platform’s contract and texts', async () => {
    const platform = ['openapi', 'locales', 'schemas/forms']
      .flatMap((folder) =>
        readdirSync(path.join(packageRoot, folder), { recursive: true, encoding: 'utf8' })
          .filter((name) => path.extname(name) !== '')
          .map((name) => path.join(folder, name)),
      )
      .concat('rattan.yaml', 'schemas/dictionaries.yaml');
    const base = Object.fromEntries(platform.map((file) => [file, read(file)]));
    // The manual registers a block of its own, and has its own menu, with no badges.
    base['rattan.yaml'] = base['rattan.yaml']
      .replace(/^blocks:.*\n/m, '')
      .replace(/^ {4}badges:\n( {6}.*\n)+/m, '');
    const { problems, compiled } = await compileFiles(withExamples(base, examplesIn(manual)));
    expect(problems).toEqual([]);
    expect(compiled.pages.size).toBeGreaterThan(10);
  });

  it('mentions every key of the language', () => {
    const listStyle = /^### Lists$.*?^### /ms.exec(read('docs/projects.md'));
    expect(
      unmentioned(`${manual}${listStyle}`, ['page', 'report', 'menu', 'dictionaries']),
    ).toEqual([]);
  });
});

describe('docs/projects.md', () => {
  const manual = read('docs/projects.md');

  it.each([
    ['its first five files', 5, { paging: { by: 'none' } }],
    ['those with its profile', Infinity, { paging: { by: 'offset' }, sorting: { key: 'sort' } }],
  ])('makes a project of %s', async (_, count, list) => {
    const files = withExamples({}, examplesIn(manual).slice(0, count));
    const { problems, compiled } = await compileFiles(files);
    expect(problems).toEqual([]);
    expect(compiled.pages.get('pets')?.operations).toMatchObject({ listPets: { list } });
  });

  it('mentions every key of rattan.yaml', () => {
    expect(unmentioned(manual, ['project'])).toEqual([]);
  });
});
