import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { readOwn } from '../../src/contract/json.ts';

const DATA_FILE = /\.(ya?ml|json)$/;

/** The YAML and JSON files below a folder, each with its ID: its path there, without extension. */
export async function findFiles(folder: string): Promise<{ id: string; file: string }[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    const code = readOwn(error, 'code');
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw error;
  });
  return names
    .filter((name) => DATA_FILE.test(name) && !path.basename(name).startsWith('.'))
    .sort()
    .map((name) => ({
      id: name.replace(DATA_FILE, '').split(path.sep).join('/'),
      file: path.join(folder, name),
    }));
}
