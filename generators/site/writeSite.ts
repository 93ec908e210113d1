import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { isList, readOwn } from '../../src/contract/json.ts';
import { CONFIG_FILE } from '../../src/contract/page/site.ts';
import { ProblemError } from '../source/Problem.ts';
import type { StaticFiles } from './staticFiles.ts';

/** Says which files a build wrote, so that the next one removes those and no others. */
const RECORD_FILE = '.rattan-site.json';

interface Earlier {
  files: string[];
  /** The hash of the configuration as it was written. */
  config?: unknown;
}

const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');

/**
 * Writes a site into a folder that is new, empty, or the output of an earlier build. An edited
 * configuration is kept, and so is any file that a build did not write.
 */
export function writeSite(out: string, files: StaticFiles): { keptConfig: boolean } {
  const dir = path.resolve(out);
  const earlier = readEarlier(dir);
  const config = path.join(dir, CONFIG_FILE);
  const keptConfig = existsSync(config) && hashOf(readFileSync(config)) !== earlier.config;
  const write = (name: string, content: string | Buffer): void => {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), content);
  };
  const record = (names: Iterable<string>): void => {
    const hash = keptConfig ? earlier.config : hashOf(files.get(CONFIG_FILE) ?? '');
    write(RECORD_FILE, JSON.stringify({ files: [...new Set(names)], config: hash }));
  };

  // Recorded first, so that a build that is cut short leaves a folder that the next one knows.
  record([...earlier.files, ...files.keys()]);
  for (const [name, content] of files)
    if (name !== CONFIG_FILE || !keptConfig) write(name, content);
  for (const name of earlier.files) if (!files.has(name)) remove(dir, name);
  record(files.keys());
  return { keptConfig };
}

function readEarlier(dir: string): Earlier {
  const refuse = (message: string): ProblemError =>
    new ProblemError([{ file: dir, line: 1, message }]);
  if (!existsSync(dir)) return { files: [] };
  if (!statSync(dir).isDirectory()) throw refuse('This is a file. Give --out a folder.');
  if (readdirSync(dir).every((name) => name === '.git')) return { files: [] };
  try {
    const record: unknown = JSON.parse(readFileSync(path.join(dir, RECORD_FILE), 'utf8'));
    const files = readOwn(record, 'files');
    if (isList(files)) return { files: files.map(String), config: readOwn(record, 'config') };
  } catch {
    // With no readable record, the folder is somebody else's.
  }
  throw refuse('This folder holds files that no build wrote. Give --out a new or empty folder.');
}

/** Removes a file, and the folders that this leaves empty. */
function remove(dir: string, name: string): void {
  const file = path.resolve(dir, name);
  if (!file.startsWith(dir + path.sep) || !statSync(file, { throwIfNoEntry: false })?.isFile())
    return;
  rmSync(file);
  for (
    let folder = path.dirname(file);
    readdirSync(folder).length === 0;
    folder = path.dirname(folder)
  ) {
    rmdirSync(folder);
  }
}
