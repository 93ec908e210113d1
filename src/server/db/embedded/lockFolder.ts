import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { readOwn } from '../../../contract/json.ts';
import { StartError } from '../../StartError.ts';

/** A claim is an empty file whose name says it all, so that nobody can read half of one. */
const CLAIM = /^(\d+)_(\d*)_[\w-]{8}_(.*)\.lock$/;

/**
 * Takes a folder for this process, and gives the function that frees it. Each contender writes its
 * claim before it looks for others, so two can never both win, even over a dead owner's claim.
 */
export function lockFolder(folder: string): () => void {
  const host = encodeURIComponent(hostname());
  const own = `${process.pid}_${startTimeOf(process.pid)}_${randomUUID().slice(0, 8)}_${host}.lock`;
  const remove = (name: string): void => rmSync(path.join(folder, name), { force: true });
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(folder, own), '');
  } catch (cause) {
    const reason = String(readOwn(cause, 'code'));
    throw new StartError(`The data folder ${folder} cannot be written (${reason}).`, { cause });
  }

  for (const name of readdirSync(folder)) {
    const [, pid, started = '', owner] = CLAIM.exec(name) ?? [];
    if (pid === undefined || name === own) continue;
    if (owner === host && !isRunning(Number(pid), started)) {
      remove(name);
      continue;
    }
    remove(own);
    throw new StartError(
      owner === host
        ? `The data folder ${folder} is in use by process ${pid}. Stop it, or choose another folder with --data.`
        : `The data folder ${folder} is in use on the host ${owner}. If Rattan no longer runs there, delete ${name} in that folder.`,
    );
  }
  return () => remove(own);
}

function isRunning(pid: number, started: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return readOwn(error, 'code') === 'EPERM';
  }
  return started === '' || startTimeOf(pid) === started;
}

/** Tells a process from a later one with the same ID. Empty for a zombie, and outside Linux. */
function startTimeOf(pid: number): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? '' : (fields[19] ?? '');
  } catch {
    return '';
  }
}
