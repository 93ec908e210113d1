import { fstatSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDataFolder } from '../../../../tests/support/server/createDatabase.ts';
import { openDurable } from './openDurable.ts';

const synced = vi.hoisted((): number[] => []);
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fsyncSync = (descriptor: number) => {
    synced.push(fstatSync(descriptor).ino);
    fs.fsyncSync(descriptor);
  };
  return { ...fs, fsyncSync };
});

// This leans on PGlite's internals, so an upgrade could silently undo it.
test('each commit syncs the write-ahead log to the disk', async () => {
  const { location, drop } = await createDataFolder();
  onTestFinished(drop);
  const database = await openDurable(path.join(location.folder, 'postgres'));
  onTestFinished(() => database.close());
  const wal = path.join(location.folder, 'postgres/pg_wal');

  for (const name of ['a', 'b', 'c']) {
    synced.length = 0;
    await database.query('insert into roles (name) values ($1)', [name]);
    const segments = readdirSync(wal).map((file) => statSync(path.join(wal, file)).ino);
    expect(synced.filter((inode) => segments.includes(inode))).not.toEqual([]);
  }
});
