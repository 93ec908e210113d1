import path from 'node:path';
import type { HotPayload, ViteDevServer, WebSocketClient } from 'vite';
import { SITE_FOLDER } from '../../src/contract/page/site.ts';
import type { CompiledProject } from '../compile/compileProject.ts';
import { siteFile } from '../compile/siteFile.ts';
import { SETTLE_MS } from '../project/watchPaths.ts';
import { compileFolder, describeFailure } from './compileFolder.ts';
import { projectPaths } from './projectPaths.ts';

/** Serves a project from Vite's dev server: a change reloads the browser, and errors cover it. */
export async function serveProject(
  server: ViteDevServer,
  dir: string,
  features: readonly string[],
): Promise<void> {
  const { config, watcher, ws } = server;
  /** What last compiled stays on show, under the reason why nothing newer does. */
  let compiled: CompiledProject | undefined;
  let failure: HotPayload | undefined;
  let paths: string[] = [];

  async function compile(): Promise<void> {
    const outcome = await compileFolder(dir);
    const [first] = outcome.problems;
    compiled = outcome.compiled ?? compiled;
    paths = projectPaths(dir, compiled);
    watcher.add(paths);
    failure = undefined;
    if (!first) return;
    const message = describeFailure(outcome.problems);
    const loc = { file: first.file, line: first.line, column: 1 };
    failure = { type: 'error', err: { plugin: 'rattan', message, stack: '', id: first.file, loc } };
    config.logger.error(message, { timestamp: true });
  }

  // One after another, so that an older reading can never land on top of a newer one.
  let queue = compile();
  let timer: NodeJS.Timeout | undefined;
  function update(): void {
    queue = queue
      .then(compile)
      .then(() => ws.send(failure ?? { type: 'full-reload' }))
      .catch((error: unknown) => config.logger.error(String(error), { timestamp: true }));
  }
  watcher.on('all', (_event, changed) => {
    const file = path.resolve(changed) + path.sep;
    if (!paths.some((one) => file.startsWith(one + path.sep))) return;
    clearTimeout(timer);
    timer = setTimeout(update, SETTLE_MS).unref();
  });
  ws.on(
    'vite:client:connect',
    (_data: unknown, client: WebSocketClient) => failure && client.send(failure),
  );

  const prefix = config.base + SITE_FOLDER;
  server.middlewares.use(({ url = '' }, response, next) => {
    const [address = ''] = url.split('?');
    const name = address.startsWith(prefix) ? address.slice(prefix.length) : undefined;
    const file = compiled && name !== undefined ? siteFile(compiled, name, features) : undefined;
    if (file) response.writeHead(200, file.headers).end(file.content);
    else next();
  });
  await queue;
}
