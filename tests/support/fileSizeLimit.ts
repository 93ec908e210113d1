import { spawnSync } from 'node:child_process';

/** Linux's `prlimit` makes a process's writes fail as on a full disk, and harms no other. */
export const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

/** Room for a whole file of PostgreSQL's log, but not for a table that holds `TOO_LARGE`. */
export const NO_ROOM_FOR_TABLES = `--fsize=${16 * 2 ** 20}:`;
/** Not even the log can be written, which ends the database. */
export const NO_ROOM_FOR_LOG = `--fsize=${2 ** 20}:`;
export const TOO_LARGE = Buffer.alloc(17 * 2 ** 20, 'text ');
