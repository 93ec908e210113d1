import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { packageRoot } from '../packageRoot.ts';

const MOST_ENTRIES = 5000;
/** The folders whose code makes what is kept. */
const MAKERS = ['.', '../contract', '../validators', '../../src/contract/rules'];

/**
 * Keeps the results of slow, pure work from one run to the next. It only saves time: a folder that
 * cannot be written, or an entry that is damaged, means that the work is done again.
 */
export class DiskCache {
  readonly #folder: string;
  readonly #version: string;
  #room = 0;

  /** What was kept under another `version` is never found. */
  constructor(folder: string, version: string) {
    this.#folder = folder;
    this.#version = version;
  }

  /** A new copy of what was kept under a key that holds all that it was made from. */
  read(key: string): unknown {
    try {
      const entry = readFileSync(this.#fileOf(key));
      const content = entry.subarray(32);
      return digest(content).equals(entry.subarray(0, 32)) ? deserialize(content) : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.#makeRoom();
      const content = serialize(value);
      const draft = path.join(this.#folder, randomUUID());
      writeFileSync(draft, Buffer.concat([digest(content), content]));
      renameSync(draft, this.#fileOf(key));
    } catch {
      // The next run does the work again.
    }
  }

  #makeRoom(): void {
    if ((this.#room -= 1) > 0) return;
    mkdirSync(this.#folder, { recursive: true });
    const names = readdirSync(this.#folder);
    this.#room = MOST_ENTRIES - names.length;
    if (this.#room > 0) return;
    for (const name of names) rmSync(path.join(this.#folder, name), { force: true });
  }

  #fileOf(key: string): string {
    return path.join(this.#folder, digest(this.#version + key).toString('hex'));
  }
}

function digest(content: string | Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}

/** Changes with Node, with a dependency's pinned version, and with the code that makes entries. */
function versionOfMakers(): string {
  const code = MAKERS.flatMap((name) => {
    const folder = path.join(import.meta.dirname, name);
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.[jt]s$/.test(file))
      .map((file) => path.join(folder, file));
  });
  const texts = [path.join(packageRoot, 'package.json'), ...code].map((file) => readFileSync(file));
  return process.version + digest(Buffer.concat(texts)).toString('hex');
}

export const diskCache = new DiskCache(
  path.join(packageRoot, 'node_modules/.cache/rattan/compiled'),
  versionOfMakers(),
);
