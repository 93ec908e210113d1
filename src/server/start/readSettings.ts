import { isIP } from 'node:net';
import { Vault } from '../auth/Vault.ts';
import { readSenders } from '../delivery/readSenders.ts';
import { databaseLocation, readVariables, type Variables } from '../environment.ts';
import { LOG_LEVELS, type LogOptions } from '../http/logging.ts';
import { readTrustedProxies } from '../http/readTrustedProxies.ts';
import { StartError } from '../StartError.ts';
import type { ServerOptions } from './startServer.ts';

const SHORTEST_KEY = 32;

type Settings = Pick<
  ServerOptions,
  'database' | 'callLimits' | 'vault' | 'trustedProxies' | 'senders' | 'log' | 'metrics'
>;

/** What the environment says of a server. A fault is named by its variable, and repeats no secret. */
export function readSettings(folder: string | undefined, variables = readVariables()): Settings {
  return {
    database: databaseLocation(folder, variables),
    callLimits: {
      connections: wholeNumber(variables, 'DATABASE_POOL_SIZE', 1000),
      timeout: wholeNumber(variables, 'DATABASE_TIMEOUT', 3600) * 1000,
    },
    vault: new Vault(secretKey(variables, 'SECRET_KEY'), secretKey(variables, 'OLD_SECRET_KEY')),
    trustedProxies: readTrustedProxies(variables.TRUST_PROXY),
    senders: readSenders(variables),
    log: { level: logLevel(variables), stream: process.stderr },
    metrics: metricsAddress(variables),
  };
}

function wholeNumber(variables: Variables, name: keyof Variables, most: number): number {
  const text = variables[name];
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new StartError(`${name} must be a whole number from 1 to ${most}.`);
}

function secretKey(variables: Variables, name: keyof Variables): string | undefined {
  const key = variables[name];
  if (key === '') return undefined;
  if (key.length >= SHORTEST_KEY) return key;
  throw new StartError(
    `${name} must be at least ${SHORTEST_KEY} random characters, such as "openssl rand -base64 32" prints.`,
  );
}

function logLevel({ LOG_LEVEL }: Variables): LogOptions['level'] {
  const level = LOG_LEVELS.find((known) => known === LOG_LEVEL);
  if (!level) throw new StartError(`LOG_LEVEL must be one of: ${LOG_LEVELS.join(', ')}.`);
  return level;
}

function metricsAddress(variables: Variables): Settings['metrics'] {
  const host = variables.METRICS_HOST;
  if (!isIP(host)) throw new StartError('METRICS_HOST must be an IP address, such as 127.0.0.1.');
  if (variables.METRICS_PORT === '') return undefined;
  return { host, port: wholeNumber(variables, 'METRICS_PORT', 65_535) };
}
