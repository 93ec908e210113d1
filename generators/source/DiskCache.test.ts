import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../tests/support/writeProject.ts';
import { bundleContract } from '../contract/bundleContract.ts';
import { DiskCache } from './DiskCache.ts';
import { SourceFile } from './SourceFile.ts';

function newFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'rattan-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a later run of the same version finds what was kept, unless it is damaged', () => {
  const folder = newFolder();
  new DiskCache(folder, '1').write('key', { name: 'Mochi', most: Infinity });
  expect(new DiskCache(folder, '1').read('key')).toEqual({ name: 'Mochi', most: Infinity });
  expect(new DiskCache(folder, '2').read('key')).toBeUndefined();

  const file = path.join(folder, readdirSync(folder)[0]!);
  writeFileSync(file, readFileSync(file, 'latin1').replace('Mochi', 'Mocha'), 'latin1');
  expect(new DiskCache(folder, '1').read('key')).toBeUndefined();
});

test('a folder that cannot be written keeps nothing, and stops nothing', () => {
  const cache = new DiskCache(path.join(writeFiles(newFolder(), { file: '' }), 'file/in'), '1');
  cache.write('key', 1);
  expect(cache.read('key')).toBeUndefined();
});

test('a file that was read before still knows its lines', async () => {
  const file = path.join(writeFiles(newFolder(), { 'a.yaml': 'a: &x [1]\nb: *x' }), 'a.yaml');
  const [first, second] = [await SourceFile.read(file), await SourceFile.read(file)];
  expect([second.value, second.lineOf(['b'])]).toEqual([first.value, 2]);
});

test('a contract is bundled anew once any of its files changes or goes', async () => {
  const folder = writeFiles(newFolder(), {
    'api.yaml': { openapi: '3.1.0', paths: { '/pets': { $ref: 'pets.yaml' } } },
    'pets.yaml': { summary: 'Cats' },
  });
  const bundle = () => bundleContract(path.join(folder, 'api.yaml'));
  const [first, second] = [await bundle(), await bundle()];
  expect([second.document, second.sources.length]).toEqual([first.document, 2]);

  writeFiles(folder, { 'pets.yaml': { summary: 'Dogs' } });
  expect((await bundle()).document.paths).toEqual({ '/pets': { summary: 'Dogs' } });
  rmSync(path.join(folder, 'pets.yaml'));
  expect((await bundle()).problems).toHaveLength(1);
});
