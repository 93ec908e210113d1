import path from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Starts a module in a thread of its own. `module` has no extension, which differs once it is built. */
export function startWorker(module: URL, options: WorkerOptions): Worker {
  const extension = path.extname(import.meta.filename);
  const file = new URL(module.href + extension);
  if (extension === '.js') return new Worker(file, { ...options, execArgv: [] });

  // A worker inherits no loader, so from source it registers tsx for itself.
  const tsx = import.meta.resolve('tsx/esm/api');
  const loader = `import(${JSON.stringify(tsx)}).then((tsx) => {
    tsx.register();
    return import(${JSON.stringify(file)});
  })`;
  return new Worker(loader, { ...options, execArgv: [], eval: true });
}
