import { closeSync, fsyncSync, openSync } from 'node:fs';

/** Puts a folder's list of names on the disk, so that a new or renamed file outlasts a crash. */
export function syncFolder(folder: string): void {
  // Windows cannot sync a folder, and journals its entries by itself.
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
