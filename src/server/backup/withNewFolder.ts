import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { lockFolder } from '../db/embedded/lockFolder.ts';
import { hasEmbeddedDatabase } from '../db/embedded/openEmbedded.ts';
import { syncFolder } from '../db/embedded/syncFolder.ts';
import { StartError } from '../StartError.ts';

/**
 * Lets `fill` make a data folder's database in a draft, which takes its place only when it is whole.
 * The draft is inside the folder, as that may be a disk of its own.
 */
export async function withNewFolder<Result>(
  given: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  const folder = path.resolve(given);
  const draft = path.join(folder, 'restoring.draft');
  const dropDraft = (): void => rmSync(draft, { recursive: true, force: true });
  function refuseIfTaken(): void {
    if (!hasEmbeddedDatabase(folder)) return;
    throw new StartError(`${given} already holds a database. Name a new folder with --data.`);
  }

  refuseIfTaken();
  const made = missingFolders(folder);
  const unlock = lockFolder(folder);
  try {
    // A server may have come and gone before the lock.
    refuseIfTaken();
    dropDraft();
    mkdirSync(draft, { mode: 0o700 });
    const result = await fill(draft);
    for (const name of readdirSync(draft))
      renameSync(path.join(draft, name), path.join(folder, name));
    syncFolder(folder);
    return result;
  } finally {
    dropDraft();
    unlock();
    for (const one of made) if (readdirSync(one).length === 0) rmdirSync(one);
  }
}

/** The folder and those above it that do not exist, deepest first. */
function missingFolders(folder: string): string[] {
  const above = path.dirname(folder);
  return existsSync(folder) || above === folder ? [] : [folder, ...missingFolders(above)];
}
