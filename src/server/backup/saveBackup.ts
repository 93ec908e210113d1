import { randomUUID } from 'node:crypto';
import { createWriteStream, lstatSync, openSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { readOwn } from '../../contract/json.ts';
import type { Context } from '../Context.ts';
import { syncFolder } from '../db/embedded/syncFolder.ts';
import { StartError } from '../StartError.ts';
import type { Summary } from './format.ts';
import { writeBackup } from './writeBackup.ts';

export interface SaveOptions {
  /** Replace a file of that name. */
  force?: boolean | undefined;
  signal?: AbortSignal;
}

/** Writes a backup that only its owner can read. It gets its name when it is whole and on the disk. */
export async function saveBackup(
  context: Context,
  file: string,
  { force = false, signal }: SaveOptions = {},
): Promise<Summary> {
  function refuseIfTaken(): void {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new StartError(`${file} is not a regular file.`);
    if (stats && !force) throw new StartError(`${file} exists. Add --force to replace it.`);
  }

  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    refuseIfTaken();
    const sink = createWriteStream(draft, { fd: openSync(draft, 'wx', 0o600), flush: true });
    try {
      const summary = await writeBackup(context, sink, signal);
      refuseIfTaken();
      renameSync(draft, file);
      syncFolder(path.dirname(file));
      return summary;
    } finally {
      sink.destroy();
      rmSync(draft, { force: true });
    }
  } catch (cause) {
    // A failure of the database's socket has a system call too.
    if (!/^(lstat|open|write|fsync|rename)$/.test(String(readOwn(cause, 'syscall')))) throw cause;
    const reason = String(readOwn(cause, 'code'));
    throw new StartError(`${file} cannot be written (${reason}).`, { cause });
  }
}
