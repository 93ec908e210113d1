import path from 'node:path';
import { compileProject, type CompiledProject } from './compileProject.ts';
import type { Contract } from '../contract/Contract.ts';
import { loadProject, PROJECT_FILE } from '../project/loadProject.ts';
import { watchPaths } from '../project/watchPaths.ts';

/**
 * Compiles a project again whenever its pages, menu or texts change, against the same `contract`
 * if one is given, and else when that changes too. Gives a function that stops it.
 */
export function followProject(
  dir: string,
  contract: Contract | undefined,
  listener: { onChange: (compiled: CompiledProject) => void; onError: (error: unknown) => void },
): () => void {
  const parts = [PROJECT_FILE, 'schemas', 'locales', ...(contract ? [] : ['openapi'])];
  // One after another, so that an older reading can never land on top of a newer one.
  let queue = Promise.resolve();
  return watchPaths(
    parts.map((part) => path.resolve(dir, part)),
    () => {
      queue = queue
        .then(async () => listener.onChange(compileProject(await loadProject(dir, contract))))
        .catch(listener.onError);
    },
  );
}
