// Makes the production builds that bench/peers.ts measures: all of them, or those that are named.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { packageRoot } from '../../generators/packageRoot.ts';
import { amisPages } from './amisPages.ts';
import { rattanProject } from './rattanProject.ts';
import { SITES } from './sitesFolder.ts';

function write(file: string, content: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function writePage(out: string, head: string): void {
  write(
    path.join(out, 'index.html'),
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><link rel="icon" href="data:,">${head}</head><body><div id="app"></div></body></html>`,
  );
}

function buildRattan(out: string): void {
  const project = path.join(SITES, 'rattanProject');
  for (const [name, content] of Object.entries(rattanProject)) {
    write(path.join(project, name), JSON.stringify(content, null, 2));
  }
  const command = [path.join(packageRoot, 'bin/rattan.js'), 'build', project, '--out', out];
  execFileSync(process.execPath, command, { stdio: 'inherit' });
}

/** Each screen is an application of its own, so that a list carries nothing of the form. */
async function buildWithVite(out: string): Promise<void> {
  const input = path.join(import.meta.dirname, `apps/${path.basename(out)}.jsx`);
  await build({
    root: import.meta.dirname,
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    build: { outDir: out, rolldownOptions: { input, output: { entryFileNames: 'main.js' } } },
  });
  writePage(out, '<script type="module" src="main.js"></script>');
}

/** The SDK is amis's own production build, which fetches its rarer parts on demand. */
function buildAmis(out: string, script: string): void {
  write(path.join(out, 'main.js'), script);
  writePage(
    out,
    '<link rel="stylesheet" href="../amis/sdk.css"><script defer src="../amis/sdk.js"></script><script defer src="main.js"></script>',
  );
}

const builders: Record<string, (out: string) => void | Promise<void>> = {
  rattan: buildRattan,
  reactAdminList: buildWithVite,
  reactAdminForm: buildWithVite,
  rjsfForm: buildWithVite,
  amis: (out) =>
    cpSync(path.join(import.meta.dirname, 'node_modules/amis/sdk'), out, { recursive: true }),
  amisList: (out) => buildAmis(out, amisPages.amisList),
  amisForm: (out) => buildAmis(out, amisPages.amisForm),
};

const named = process.argv.slice(2);
for (const [name, builder] of Object.entries(builders)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const out = path.join(SITES, name);
  rmSync(out, { recursive: true, force: true });
  await builder(out);
}
