// The demo, reloading as you edit. Vite serves the application, and passes calls on to a server
// that compiles pages again when they change and is restarted when its code or contract does.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { packageRoot } from '../generators/packageRoot.ts';
import { watchPaths } from '../generators/project/watchPaths.ts';
import { readOwn } from '../src/contract/json.ts';

const { values: options } = parseArgs({
  options: {
    port: { type: 'string', default: '3000' },
    data: { type: 'string', default: '.data' },
  },
});
const port = Number(options.port);
const apiPort = String(port + 1);
const inRoot = (name: string): string => path.join(packageRoot, name);

/** Vite's own addresses, and the application's source files. */
const FOR_VITE = /^\/(@|node_modules\/|[^?]*\.(tsx?|css|svg|html)(\?|$))/;

const vite = await createServer({
  configFile: inRoot('vite.config.ts'),
  cacheDir: inRoot(`node_modules/.vite/${port}`),
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: {
      '/': {
        target: `http://127.0.0.1:${apiPort}`,
        bypass({ url = '', headers }) {
          const isPage = headers.accept?.includes('text/html') && !url.startsWith('/openapi.json');
          if (isPage) return '/index.html';
          return FOR_VITE.test(url) ? url : undefined;
        },
      },
    },
  },
});
const reload = (): void => vite.ws.send({ type: 'full-reload' });

const run = (...args: string[]): ChildProcess =>
  spawn(process.execPath, ['--import', 'tsx', ...args], {
    cwd: packageRoot,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

function startApi(): ChildProcess {
  const child = run(
    'src/cli/main.ts',
    'serve',
    '--demo',
    '--watch',
    '--port',
    apiPort,
    '--data',
    options.data,
  );
  for (const stream of [child.stdout, child.stderr]) {
    if (stream) createInterface(stream).on('line', show);
  }
  return child;
}

/** Shows the server's log as plain lines, and reloads the browser when there is something new. */
function show(line: string): void {
  const entry: unknown = line.startsWith('{') ? JSON.parse(line) : { msg: line };
  const message = String(readOwn(entry, 'msg'));
  if (message === 'pages compiled' || message.startsWith('Rattan is running')) reload();
  if (readOwn(entry, 'req') !== undefined && readOwn(entry, 'err') === undefined) return;
  console.error(message.replace(`:${apiPort}`, `:${port}`), readOwn(entry, 'err') ?? '');
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill())
    await once(child, 'exit');
}

let api = Promise.resolve(startApi());
const restart = (): void => void (api = api.then(stop).then(startApi));
const stopWatching = [
  watchPaths(['src/server', 'src/contract', 'generators'].map(inRoot), restart),
  watchPaths([inRoot('openapi')], () => {
    run('scripts/generate.ts').stderr?.pipe(process.stderr);
    restart();
  }),
];

await vite.listen();
await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
for (const stopOne of stopWatching) stopOne();
await Promise.all([api.then(stop), vite.close()]);
