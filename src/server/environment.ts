import type { DatabaseLocation } from './db/openDatabase.ts';
import { StartError } from './StartError.ts';

const DEFAULT_DATA_FOLDER = '.data';

/** Every environment variable that Rattan reads, with its default. docs/operations.md explains them. */
export const VARIABLES = {
  DATABASE_URL: '',
  DATABASE_POOL_SIZE: '10',
  DATABASE_TIMEOUT: '30',
  SECRET_KEY: '',
  OLD_SECRET_KEY: '',
  TRUST_PROXY: '',
  SMTP_URL: '',
  SMTP_FROM: '',
  SMS_URL: '',
  SMS_TOKEN: '',
  SMS_FROM: '',
  LOG_LEVEL: 'info',
  METRICS_PORT: '',
  METRICS_HOST: '127.0.0.1',
};

export type Variables = typeof VARIABLES;

/** The declared variables and no others. An empty one counts as not set. */
export function readVariables(given = process.env): Variables {
  const variables = { ...VARIABLES };
  for (const name of Object.keys(VARIABLES) as (keyof Variables)[]) {
    variables[name] = given[name] || VARIABLES[name];
  }
  return variables;
}

/** `DATABASE_URL` if it is set, and otherwise the data folder. */
export function databaseLocation(
  folder: string | undefined,
  { DATABASE_URL: url } = readVariables(),
): DatabaseLocation {
  if (!url) return { folder: folder ?? DEFAULT_DATA_FOLDER };
  // The driver also takes a user with no host, for a socket that `?host=` names.
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url.replace('@/', '@socket/'))) {
    throw new StartError(
      'DATABASE_URL must look like postgres://user:password@host:5432/name, with the password percent-encoded.',
    );
  }
  // Else an audit could pass, and a server start, on other books than the ones that were named.
  if (folder !== undefined) console.error('DATABASE_URL is set, so --data is not used.');
  return { url };
}
