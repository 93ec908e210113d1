import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { installApp } from './installApp.ts';
import { run } from './run.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    /** A temporary folder outside the checkout. */
    outside: string;
    /** The example application, with Rattan installed from `npm pack`. */
    packedApp: string;
  }
}

export default async function packSetup({ provide }: TestProject) {
  const outside = realpathSync(mkdtempSync(path.join(tmpdir(), 'rattan-package-')));
  const remove = () => rmSync(outside, { recursive: true, force: true });
  try {
    await run(packageRoot, 'npm', 'pack', '--pack-destination', outside);
    const tarball = path.join(outside, readdirSync(outside)[0]!);
    provide('outside', outside);
    provide('packedApp', await installApp(path.join(outside, 'packed'), `file:${tarball}`));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
