import fs, { fstatSync, readdirSync, statSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDataFolder } from '../../../../tests/support/server/createDataFolder.ts';
import { openDurable } from './openDurable.ts';

/** The files that are synced from now on, by inode. */
function watchSyncs() {
  const synced: number[] = [];
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    synced.push(fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return synced;
}

// This leans on PGlite's internals, so an upgrade could silently undo it.
test('each commit syncs the write-ahead log to the disk', async () => {
  const { location, drop } = await createDataFolder();
  onTestFinished(drop);
  const database = await openDurable(path.join(location.folder, 'postgres'));
  onTestFinished(() => database.close());
  const wal = path.join(location.folder, 'postgres/pg_wal');
  const synced = watchSyncs();

  for (const name of ['a', 'b', 'c']) {
    synced.length = 0;
    await database.query('insert into roles (name) values ($1)', [name]);
    const segments = readdirSync(wal).map((file) => statSync(path.join(wal, file)).ino);
    expect(synced.filter((inode) => segments.includes(inode))).not.toEqual([]);
  }
});
