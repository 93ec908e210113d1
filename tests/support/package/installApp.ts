import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { run } from './run.ts';

const TOOLS = 'react react-dom vite typescript @types/node @types/react @types/react-dom';

/** Copies the example application to `dir`, installs Rattan there from `source`, and builds it. */
export async function installApp(dir: string, source: string) {
  const { devDependencies } = JSON.parse(
    readFileSync(path.join(packageRoot, 'package.json'), 'utf8'),
  );
  const tools = TOOLS.split(' ').map((name) => [name, devDependencies[name]]);
  const dependencies = { rattan: source, ...Object.fromEntries(tools) };
  cpSync(path.join(packageRoot, 'tests/package/app'), dir, { recursive: true });
  writeFileSync(
    path.join(dir, 'package.json'),
    JSON.stringify({ name: 'host', private: true, type: 'module', dependencies }),
  );
  // With no lockfile of ours, this fails if any dependency's newest release has dropped this Node.
  await run(dir, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit');
  await run(dir, 'node_modules/.bin/vite', 'build');
  return dir;
}
