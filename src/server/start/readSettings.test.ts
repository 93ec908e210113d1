import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { readVariables, VARIABLES } from '../environment.ts';
import { readSettings } from './readSettings.ts';

const read = (file) => readFileSync(path.join(packageRoot, file), 'utf8');
const settingsOf = (given) => readSettings(undefined, readVariables(given));

const GOOD = {
  DATABASE_URL: 'postgres://rattan@/rattan?host=/run/postgresql',
  SMTP_URL: 'smtp://mail.example.com',
  SMTP_FROM: 'a@example.com',
  SMS_URL: 'https://sms.example.com',
};
const BAD = {
  DATABASE_URL: 'postgres://rattan:hunter/2@db/rattan',
  DATABASE_POOL_SIZE: '0',
  DATABASE_TIMEOUT: '30s',
  SECRET_KEY: 'hunter',
  OLD_SECRET_KEY: 'hunter',
  TRUST_PROXY: 'true',
  SMTP_URL: 'user:hunter@mail',
  SMTP_FROM: 'Rattan',
  SMS_URL: 'https://user:hunter@sms.example.com',
  SMS_TOKEN: 'hunter 2',
  LOG_LEVEL: 'loud',
  METRICS_PORT: '65536',
  METRICS_HOST: '127.0.0.1:9464',
};

test('the manual lists every variable, with its default', () => {
  const rows = read('docs/operations.md').matchAll(/^\| `([A-Z_]+)` +\| (?:`(.*?)`)? *\|/gm);
  const listed = [...rows].map(([, name, byDefault = '']) => [name, byDefault]);
  expect(listed).toEqual(Object.entries(VARIABLES));
});

test('no other file of the server or the commands reads the environment', () => {
  const readers = ['src/server', 'src/cli']
    .flatMap((folder) =>
      readdirSync(path.join(packageRoot, folder), { recursive: true }).map(
        (name) => `${folder}/${name}`,
      ),
    )
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && read(file).includes('process.env'));
  expect(readers).toEqual(['src/server/environment.ts']);
});

// A gateway's name for the sender can be any text.
test.each(Object.keys(VARIABLES).filter((name) => name !== 'SMS_FROM'))(
  'a bad %s is named, and no secret is repeated',
  (name) => {
    const start = () => settingsOf({ ...GOOD, [name]: BAD[name] });
    expect(start).toThrow(new RegExp(`^${name} (?!.*hunter)`));
  },
);

test('an empty variable has its default', () => {
  expect(settingsOf({ DATABASE_TIMEOUT: '', METRICS_PORT: '' })).toMatchObject({
    database: { folder: '.data' },
    callLimits: { connections: 10, timeout: 30_000 },
    metrics: undefined,
  });
  expect(settingsOf({ ...GOOD, METRICS_PORT: '9464' })).toMatchObject({
    database: { url: GOOD.DATABASE_URL },
    metrics: { host: '127.0.0.1', port: 9464 },
  });
});
