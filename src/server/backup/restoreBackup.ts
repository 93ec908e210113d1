import { statSync } from 'node:fs';
import { refuseNewer } from '../db/migrate.ts';
import { openDatabase, type DatabaseLocation } from '../db/openDatabase.ts';
import { StartError } from '../StartError.ts';
import type { Summary } from './format.ts';
import { loadBackup } from './loadBackup.ts';
import { readBackup, type Part } from './readBackup.ts';
import { withNewFolder } from './withNewFolder.ts';

export interface Restored extends Summary {
  /** Tables that somebody else had put in Rattan's schema. They are not restored. */
  strangers: string[];
}

export interface RestoreOptions {
  /** Hears the share of the rows that are in, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Restores a backup into an empty database, whole or not at all. The file is checked first. */
export async function restoreBackup(
  file: string,
  target: DatabaseLocation,
  { onProgress, signal }: RestoreOptions = {},
): Promise<Restored> {
  const { migrations, ...summary } = await survey(file, signal);
  refuseNewer('backup', migrations);

  async function* parts(): AsyncGenerator<Part> {
    let done = 0;
    for await (const part of readBackup(file)) {
      signal?.throwIfAborted();
      yield part;
      if ('rows' in part) onProgress?.((done += part.rows.length) / summary.rows);
    }
  }
  async function load(location: DatabaseLocation): Promise<string[]> {
    const db = await openDatabase(location);
    return loadBackup(db, migrations, parts()).finally(() => db.destroy());
  }

  const strangers = await ('url' in target
    ? load(target)
    : withNewFolder(target.folder, (folder) => load({ folder })));
  return { ...summary, strangers };
}

/** Reads a backup to its end, which proves it whole. */
async function survey(
  file: string,
  signal?: AbortSignal,
): Promise<Summary & { migrations: string[] }> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new StartError(`There is no file ${file}.`);
  if (!stats.isFile()) throw new StartError(`${file} is not a regular file.`);

  const found = { takenAt: '', migrations: [] as string[], tables: 0, rows: 0 };
  for await (const part of readBackup(file)) {
    signal?.throwIfAborted();
    if ('rows' in part) found.rows += part.rows.length;
    else if ('table' in part) found.tables += 1;
    else if ('format' in part) [found.takenAt, found.migrations] = [part.takenAt, part.migrations];
  }
  return found;
}
