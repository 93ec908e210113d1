import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { run, serve } from '../support/package/run.ts';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { demoOfToday } from '../support/server/Template.ts';

const RATTAN = 'node_modules/.bin/rattan';
const outside = (name: string) => path.join(inject('outside'), name);

/** What a module imports, at once or on demand, and the packages whose files it looks up. */
function importsOf(source: string) {
  const names: string[] = [];
  const file = ts.createSourceFile('module.js', source, ts.ScriptTarget.Latest);
  function visit(node: ts.Node) {
    const isDynamic =
      ts.isCallExpression(node) && /^import$|^createRequire\(/.test(node.expression.getText(file));
    const isStatic = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    const name = isDynamic ? node.arguments[0] : isStatic && node.moduleSpecifier;
    if (name && ts.isStringLiteral(name)) names.push(name.text);
    ts.forEachChild(node, visit);
  }
  visit(file);
  return names;
}

const app = inject('installedApp');
const installed = (name = '') => path.join(app, 'node_modules/rattan', name);
const read = (name: string) => readFileSync(installed(name), 'utf8');
const files = (root = installed()) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
    .filter((name) => !name.startsWith('node_modules'));

describe('installed from a git URL', () => {
  async function start(...args: string[]) {
    const { url, stop } = await serve(app, RATTAN, ...args, '--port', '0');
    onTestFinished(stop);
    const html = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
    const script = await fetch(new URL(/assets\/[^"]+\.js/.exec(html)![0], url));
    expect(script.headers.get('content-type')).toContain('javascript');
    return { url, stop };
  }

  test('fills an empty database with the demo, and serves it', async () => {
    const { url, stop } = await start('serve', '--demo', '--data', 'data');
    const answer = await fetch(new URL('/app/siteService/getSiteInfo.do', url));
    expect(await answer.json()).toMatchObject({ data: { name: 'Rattan Living' } });
    await stop();

    // Filling is slow, so the suites that follow take this one as their template.
    const fill = ({ folder }) =>
      rm(folder, { recursive: true }).then(() =>
        cp(path.join(app, 'data'), folder, { recursive: true }),
      );
    await (await createDataFolder({ ...demoOfToday, fill })).drop();
  });

  test('scaffolds a project, and checks, previews and builds it', async () => {
    await run(app, RATTAN, 'scaffold', 'project/openapi/openapi.yaml', '--out', 'made');
    expect(await run(app, RATTAN, 'check', 'made')).toContain(': 0 errors.');

    const { url } = await start('preview', 'made', '--mock');
    const { profile } = await (await fetch(new URL('/ui/site.json', url))).json();
    const pets = await (await fetch(new URL(`${profile.baseUrl}/pets`, url))).json();
    expect(pets[0]).toMatchObject({ name: expect.any(String) });

    await run(app, RATTAN, 'build', 'made', '--out', 'site');
    expect(readdirSync(path.join(app, 'site'))).toEqual(
      expect.arrayContaining(['index.html', 'assets', 'ui']),
    );
  });

  test('gives a Vite application its types and its compiled pages', async () => {
    // The application leaves skipLibCheck off, so our declarations are checked as well.
    await run(app, 'node_modules/.bin/tsc');
    expect(existsSync(path.join(app, 'dist/ui/site.json'))).toBe(true);
    expect(existsSync(installed('node_modules/react'))).toBe(false);
  });

  test('holds no tests, no scratch files and no path of this machine', () => {
    expect(files().filter((name) => /\.test\.|^(tests|scripts|src)\/|(^|\/)\./.test(name))).toEqual(
      [],
    );
    const paths = [
      packageRoot + path.sep + 'src',
      packageRoot + path.sep + 'node_modules',
      inject('outside'),
    ];
    expect(files().filter((name) => paths.some((one) => read(name).includes(one)))).toEqual([]);
  });

  test('depends on just what its code imports', () => {
    const importsBelow = (folder: string) => {
      const names = files()
        .filter((name) => name.startsWith(folder) && name.endsWith('.js'))
        .flatMap((name) => importsOf(read(name)))
        .filter((name) => !name.startsWith('.') && !isBuiltin(name));
      return [...new Set(names.map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)![0]))].sort();
    };
    // Fastify's own choice of light-my-request would need Node 22. What only browsers run is bundled.
    expect(Object.keys(JSON.parse(read('package.json')).dependencies).sort()).toEqual(
      [...importsBelow('dist/node'), 'light-my-request'].sort(),
    );
    expect(importsBelow('dist/library')).toEqual(['react', 'react-dom']);
  });
});

test('npm pack gives the same files', async () => {
  const folder = outside('packed');
  mkdirSync(folder);
  await run(packageRoot, 'npm', 'pack', '--pack-destination', folder);
  await run(folder, 'tar', '-xzf', readdirSync(folder)[0]!);
  const hashOf = (file: string) => createHash('sha256').update(readFileSync(file)).digest('hex');
  // The application's bundle differs from build to build, so its chunks are compared by name.
  const contentsOf = (root: string) =>
    files(root)
      .map((name) =>
        name.startsWith(path.join('dist', 'app'))
          ? name.replace(/-[\w-]{8}\.(\w+)$/, '.$1')
          : `${name} ${hashOf(path.join(root, name))}`,
      )
      .sort();
  expect(contentsOf(path.join(folder, 'package'))).toEqual(contentsOf(installed()));
});

test('the lockfile names no registry', () => {
  expect(readFileSync(path.join(packageRoot, 'package-lock.json'), 'utf8')).not.toContain(
    '"resolved"',
  );
});
