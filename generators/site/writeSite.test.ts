import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeFiles } from '../../tests/support/writeProject.ts';
import { writeSite } from './writeSite.ts';

function folder() {
  const dir = mkdtempSync(path.join(tmpdir(), 'rattan-site-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}
const site = (files: Record<string, string>) => new Map(Object.entries(files));
const read = (dir: string, name: string) => readFileSync(path.join(dir, name), 'utf8');

it('removes what an earlier build wrote, and nothing else', () => {
  const out = path.join(folder(), 'new/site');
  writeSite(out, site({ 'index.html': 'old', 'a/b/index.html': '', 'config.json': 'one' }));
  writeFiles(out, { CNAME: 'hers' });
  writeSite(out, site({ 'index.html': 'new', 'config.json': 'two' }));
  expect(readdirSync(out).sort()).toEqual([
    '.rattan-site.json',
    'CNAME',
    'config.json',
    'index.html',
  ]);
  expect([read(out, 'index.html'), read(out, 'config.json')]).toEqual(['new', 'two']);
});

it('keeps an edited configuration through every later build', () => {
  const out = folder();
  writeSite(out, site({ 'config.json': 'one' }));
  writeFiles(out, { 'config.json': 'hers' });
  for (const content of ['two', 'three']) {
    expect(writeSite(out, site({ 'config.json': content }))).toEqual({ keptConfig: true });
  }
  expect(read(out, 'config.json')).toBe('hers');
});

it('refuses a folder that is somebody else’s, and a file', () => {
  const out = writeFiles(folder(), { 'index.html': 'hers' });
  const files = site({ 'index.html': 'new' });
  expect(() => writeSite(out, files)).toThrow('holds files that no build wrote');
  expect(() => writeSite(path.join(out, 'index.html'), files)).toThrow('This is a file');
  expect([readdirSync(out), read(out, 'index.html')]).toEqual([['index.html'], 'hers']);
});

it('removes nothing outside its folder, whatever its record says', () => {
  const dir = writeFiles(folder(), {
    'hers.txt': 'hers',
    'site/.rattan-site.json': '{"files":["../hers.txt"]}',
  });
  writeSite(path.join(dir, 'site'), site({ 'index.html': '' }));
  expect(read(dir, 'hers.txt')).toBe('hers');
});
