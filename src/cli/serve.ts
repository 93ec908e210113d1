import { Command, InvalidArgumentError } from 'commander';
import { packageRoot } from '../../generators/packageRoot.ts';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from '../server/demo/people.ts';
import { showProgress } from './showProgress.ts';

interface Options {
  demo?: boolean;
  data?: string;
  port: number;
  host: string;
  project?: string;
  watch?: boolean;
}

export const serve = new Command('serve')
  .description('Serve the API and the application from one port.')
  .option('--demo', 'fill an empty database with invented people')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .option('--port <n>', 'port to listen on; 0 takes a free one', parsePort, 3000)
  .option('--host <host>', 'address to listen on', '127.0.0.1')
  .option('--project <dir>', 'folder of rattan.yaml, schemas/ and locales/ (default: Rattan’s own)')
  .option('--watch', 'compile the pages again when they change')
  .action(run);

async function run({ demo = false, data, project = packageRoot, ...rest }: Options): Promise<void> {
  const { readSettings } = await import('../server/start/readSettings.ts');
  const settings = readSettings(data);
  console.error('Starting…');
  const { startServer } = await import('../server/start/startServer.ts');
  const server = await startServer({
    ...rest,
    ...settings,
    demo,
    onDemoProgress: showProgress('Making the demo’s history', process.stderr),
    project,
  });
  const stopped = stopSignal();

  const lines = [`Rattan is running at ${server.url}`];
  if (server.metricsUrl) lines.push(`Metrics: ${server.metricsUrl}`);
  if (demo) {
    lines.push(
      'Demo accounts: admin, M100001, M100002',
      `Password: ${DEMO_PASSWORD}`,
      `Transaction password: ${DEMO_TRANSACTION_PASSWORD}`,
    );
  }
  if (server.firstAdministrator) {
    const { account, password } = server.firstAdministrator;
    lines.push(
      `Administrator: ${account}`,
      `Password: ${password}`,
      'It is shown only once. Sign in within three days, to enrol an authenticator.',
    );
  }
  console.log(lines.join('\n'));

  await stopped;
  await server.stop();
}

/** Later signals are ignored: npm passes on the Ctrl-C that the terminal has already delivered. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}
