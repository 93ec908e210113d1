import { existsSync, readdirSync, watch, type FSWatcher } from 'node:fs';
import path from 'node:path';

/** An editor's save is often several changes. */
export const SETTLE_MS = 80;

/**
 * Calls `onChange` shortly after anything changes at or below the given paths. Gives a function
 * that stops it. It watches folders, not files, because editors save by replacing the file.
 */
export function watchPaths(paths: readonly string[], onChange: () => void): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  }

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A folder may have come or gone.
      stop();
      start();
      onChange();
    }, SETTLE_MS);
  }

  function start(): void {
    const above = paths.map((one) =>
      watch(path.dirname(one), (_event, name) => name === path.basename(one) && changed()),
    );
    watchers = [...above, ...paths.flatMap(foldersAt).map((folder) => watch(folder, changed))];
    for (const watcher of watchers) watcher.on('error', changed);
  }

  start();
  return stop;
}

function foldersAt(root: string): string[] {
  if (!existsSync(root) || path.extname(root) !== '') return [];
  const below = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => path.join(entry.parentPath, entry.name));
  return [root, ...below];
}
