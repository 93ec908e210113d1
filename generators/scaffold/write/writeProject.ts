import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isRecord, mapValues, readOwn } from '../../../src/contract/json.ts';
import { PROJECT_FILE } from '../../project/loadProject.ts';
import { loadLocale } from '../../project/loadTexts.ts';
import { checkShape } from '../../source/checkShape.ts';
import { decodeText } from '../../source/decodeText.ts';
import { ProblemError } from '../../source/Problem.ts';
import { SourceFile } from '../../source/SourceFile.ts';
import { MENU_FILE, pageFile, TEXTS_FILE } from './filesOf.ts';
import { mergeMenu, mergeSettings, mergeTexts } from './mergeEdited.ts';

/** Holds the hash of each file as it was generated, which is how a later run knows an edited one. */
const RECORD_FILE = '.scaffold.json';

/** What happened to each file, by its path in the project. */
export interface Changes {
  isFirstRun: boolean;
  added: string[];
  updated: string[];
  removed: string[];
  /** Edited by their owner, and left as they are. */
  kept: string[];
}

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Writes a scaffold into a folder, around whatever its owner has changed since the last run. */
export async function writeProject(
  dir: string,
  files: ReadonlyMap<string, string>,
): Promise<Changes> {
  const read = (name: string): Promise<string | undefined> => readIfThere(path.join(dir, name));
  const record = await readRecord(dir);
  const changes: Changes = {
    isFirstRun: record.size === 0,
    added: [],
    updated: [],
    removed: [],
    kept: [],
  };
  const writes = new Map<string, string>();

  for (const [name, fresh] of files) {
    const present = await read(name);
    const isPage = name.startsWith('schemas/pages/');
    // A page that its owner deleted stays deleted.
    if (present === undefined && isPage && record.has(name)) continue;
    const isEdited = present !== undefined && hashOf(present) !== record.get(name);
    // A text is never taken away, as an edited page may still use it.
    const isMerged = isEdited || (present !== undefined && name === TEXTS_FILE);
    const text = isMerged ? await merge(dir, name, present, fresh, record) : fresh;

    if (text !== present) writes.set(name, text);
    if (present === undefined) changes.added.push(name);
    else if (text !== present) changes.updated.push(name);
    else if (isEdited && isPage && present !== fresh) changes.kept.push(name);
  }
  for (const [name, hash] of record) {
    const present = files.has(name) ? undefined : await read(name);
    if (present !== undefined) changes[hashOf(present) === hash ? 'removed' : 'kept'].push(name);
  }

  // Nothing is written until everything has been read, so a file that cannot be merged costs nothing.
  const hashes = mapValues(Object.fromEntries(files), hashOf);
  writes.set(RECORD_FILE, `${JSON.stringify(hashes, null, 2)}\n`);
  for (const [name, text] of writes) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(path.join(dir, name), text);
  }
  for (const name of changes.removed) await rm(path.join(dir, name));
  return changes;
}

async function merge(
  dir: string,
  name: string,
  edited: string,
  fresh: string,
  record: ReadonlyMap<string, string>,
): Promise<string> {
  const source = (): SourceFile => new SourceFile(path.join(dir, name), edited);
  switch (name) {
    case PROJECT_FILE:
      return mergeSettings(edited, fresh);
    case MENU_FILE:
      checkShape('menu', source());
      return mergeMenu(edited, fresh, (page) => !record.has(pageFile(page)));
    case TEXTS_FILE:
      return mergeTexts(source(), fresh, new Set((await loadLocale(dir, 'en', [])).keys()));
    default:
      // The contract is whatever this run was given. Only pages are their owner's to keep.
      return name.startsWith('schemas/pages/') ? edited : fresh;
  }
}

async function readRecord(dir: string): Promise<Map<string, string>> {
  const file = path.join(dir, RECORD_FILE);
  const value = new SourceFile(file, (await readIfThere(file)) ?? '{}').value;
  const entries = Object.entries(isRecord(value) ? value : {});
  // The record decides what may be removed, so it may name nothing outside the project.
  const isInside = (name: string): boolean =>
    !path.relative(dir, path.join(dir, name)).startsWith('..');
  return new Map(
    entries.filter(([name]) => isInside(name)).map(([name, hash]) => [name, String(hash)]),
  );
}

async function readIfThere(file: string): Promise<string | undefined> {
  try {
    return decodeText(await readFile(file));
  } catch (error) {
    if (readOwn(error, 'code') === 'ENOENT') return undefined;
    const message = `This cannot be read: ${String(readOwn(error, 'message'))}`;
    throw new ProblemError([{ file, line: 1, message }]);
  }
}
