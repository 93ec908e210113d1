import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { lockFolder } from '../../../src/server/db/embedded/lockFolder.ts';
import './compiledPglite.js';
import { migrated, type Template } from './Template.ts';
import type { TestDatabase } from './TestDatabase.ts';

const MODULES = path.join(packageRoot, 'node_modules');

/** A temporary data folder. Copying one is much quicker than making one. */
export async function createDataFolder(
  template = migrated,
): Promise<TestDatabase<{ folder: string }>> {
  const home = path.join(MODULES, '.cache/rattan', template.name);
  const unlock = await waitForLock(home);
  try {
    const original = await prepare(path.join(home, 'versions'), template);
    const folder = mkdtempSync(path.join(tmpdir(), 'rattan-data-'));
    cpSync(original, folder, { recursive: true });
    return { location: { folder }, drop: () => rm(folder, { recursive: true, force: true }) };
  } finally {
    unlock();
  }
}

/** Gives the template's folder, in place of any older one. */
async function prepare(versions: string, template: Template): Promise<string> {
  const folder = path.join(versions, template.version());
  if (existsSync(folder)) return folder;

  rmSync(versions, { recursive: true, force: true });
  const draft = path.join(versions, 'draft');
  if (template !== migrated) {
    const start = await createDataFolder(migrated);
    cpSync(start.location.folder, draft, { recursive: true });
    await start.drop();
  }
  await template.fill({ folder: draft });
  renameSync(draft, folder);
  return folder;
}

/** One worker makes a template, and the others wait for it. */
async function waitForLock(folder: string): Promise<() => void> {
  for (;;) {
    try {
      return lockFolder(folder);
    } catch (error) {
      if (!String(error).includes('in use by process')) throw error;
      await setTimeout(100 + Math.random() * 200);
    }
  }
}
