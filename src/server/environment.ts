import type { DatabaseLocation } from './db/openDatabase.ts';
import { LOG_LEVELS, type LogOptions } from './http/logging.ts';
import { StartError } from './StartError.ts';

const DEFAULT_DATA_FOLDER = '.data';

/** `DATABASE_URL` if it is set, and otherwise the data folder. */
export function databaseLocation(folder: string | undefined): DatabaseLocation {
  const url = process.env.DATABASE_URL;
  // Else an audit could pass, and a server start, on other books than the ones that were named.
  if (url && folder !== undefined) console.error('DATABASE_URL is set, so --data is not used.');
  return url ? { url } : { folder: folder ?? DEFAULT_DATA_FOLDER };
}

export function logLevel(): LogOptions['level'] {
  const wanted = process.env.LOG_LEVEL || 'info';
  const level = LOG_LEVELS.find((known) => known === wanted);
  if (!level) throw new StartError(`LOG_LEVEL must be one of: ${LOG_LEVELS.join(', ')}.`);
  return level;
}
