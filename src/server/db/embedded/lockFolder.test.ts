import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from './lockFolder.ts';

function folderWith(...files: string[]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'rattan-lock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of files) writeFileSync(path.join(folder, file), '');
  return folder;
}

test('a folder has one owner at a time', () => {
  const folder = folderWith();
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(`in use by process ${process.pid}`);
  unlock();
  lockFolder(folder)();
  expect(readdirSync(folder)).toEqual([]);
});

test('a claim is stale when its process ID now belongs to a later process', () => {
  const folder = folderWith(`${process.pid}_1_abcdefgh_${encodeURIComponent(hostname())}.lock`);
  lockFolder(folder)();
  expect(readdirSync(folder)).toEqual([]);
});

test('another host’s claim cannot be judged, so it stands', () => {
  const claim = '7_1_abcdefgh_elsewhere.lock';
  expect(() => lockFolder(folderWith(claim))).toThrow(`delete ${claim}`);
});

test('a file in place of the folder is explained', () => {
  expect(() => lockFolder(path.join(folderWith('file'), 'file'))).toThrow('cannot be written');
});
