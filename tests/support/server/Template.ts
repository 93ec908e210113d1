import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { restoreBackup } from '../../../src/server/backup/restoreBackup.ts';
import { saveBackup } from '../../../src/server/backup/saveBackup.ts';
import { migrate } from '../../../src/server/db/migrate.ts';
import { migrations } from '../../../src/server/db/migrations/migrations.ts';
import { openDatabase, type DatabaseLocation } from '../../../src/server/db/openDatabase.ts';
import { startServer } from '../../../src/server/start/startServer.ts';
import { systemClock, type Clock } from '../../../src/server/time/Clock.ts';
import { dayOf } from '../../../src/server/time/days.ts';
import { platformContent } from './platformContent.ts';

/** A database that is made once, and copied for each test that needs one like it. */
export interface Template {
  name: string;
  /** Changes whenever `fill` could give something else. */
  version: () => string;
  fill: (location: DatabaseLocation) => Promise<void>;
}

/** Where the clock of `startTestServer` starts. */
export const TEST_TIME = '2026-03-10T04:00:00Z';

const DEMO_SOURCES = [
  ...['src/server', 'src/contract', 'src/plan', 'generators'],
  ...['rattan.yaml', 'openapi', 'schemas', 'locales'],
];

export const migrated: Template = {
  name: 'migrated',
  version: () => hashOf([], JSON.stringify(migrations)),
  async fill(location) {
    const db = await openDatabase(location);
    await migrate(db).finally(() => db.destroy());
  },
};

export const demoAtTestTime = passedOn(demo('demo', () => new Date(TEST_TIME)));
export const demoOfToday = demo('today', systemClock);

function demo(name: string, clock: Clock): Template {
  return {
    name,
    version: () => hashOf(DEMO_SOURCES, dayOf(clock())),
    async fill(database) {
      const server = await startServer({
        ...{ project: await platformContent(), database, demo: true, clock },
        ...{ host: '127.0.0.1', port: 0, log: { level: 'error', stream: process.stderr } },
      });
      await server.stop();
    },
  };
}

/** Once PostgreSQL has filled it, the embedded database restores its backup, which is much quicker. */
function passedOn(template: Template): Template {
  const backups = path.join(packageRoot, 'node_modules/.cache/rattan', template.name, 'backups');
  return {
    ...template,
    async fill(location) {
      const file = path.join(backups, template.version());
      if ('folder' in location && existsSync(file)) {
        rmSync(location.folder, { recursive: true, force: true });
        return void (await restoreBackup(file, location, {}));
      }
      await template.fill(location);
      if ('folder' in location) return;
      rmSync(backups, { recursive: true, force: true });
      mkdirSync(backups, { recursive: true });
      const db = await openDatabase(location);
      await saveBackup({ db, now: systemClock() }, file, {}).finally(() => db.destroy());
    },
  };
}

/** A short hash of a text, the locked packages, and every file but the tests below some paths. */
function hashOf(sources: string[], text: string): string {
  const files = [...sources, 'package-lock.json']
    .map((name) => path.join(packageRoot, name))
    .filter((source) => existsSync(source))
    .flatMap((source) =>
      statSync(source).isFile()
        ? source
        : readdirSync(source, { recursive: true, withFileTypes: true })
            .filter((entry) => entry.isFile() && !entry.name.includes('.test.'))
            .map((entry) => path.join(entry.parentPath, entry.name)),
    );
  const hash = createHash('sha256').update(text);
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
