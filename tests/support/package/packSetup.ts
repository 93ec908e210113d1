import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { gitUrl } from './gitUrl.ts';
import { installApp } from './installApp.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    /** A temporary folder outside the checkout. */
    outside: string;
    /** The example application, with Rattan installed from a git URL. */
    installedApp: string;
  }
}

export default async function packSetup({ provide }: TestProject) {
  const outside = realpathSync(mkdtempSync(path.join(tmpdir(), 'rattan-package-')));
  const remove = () => rmSync(outside, { recursive: true, force: true });
  try {
    const source = await gitUrl(path.join(outside, 'repository'));
    provide('outside', outside);
    provide('installedApp', await installApp(path.join(outside, 'host'), source));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
