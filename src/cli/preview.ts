import { Command, InvalidArgumentError } from 'commander';
import { StartError } from '../server/StartError.ts';
import { parsePort, stopSignal } from './serve.ts';

interface Options {
  mock?: boolean;
  api?: URL;
  port: number;
}

export const preview = new Command('preview')
  .description('Serve a project against mocks or a real API, and reload when a file changes.')
  .argument('[dir]', 'the folder of rattan.yaml', '.')
  .option('--mock', 'answer from seeded mocks of the contract')
  .option('--api <url>', 'pass calls on to this API, in place of the contract’s server', parseApi)
  .option('--port <n>', 'port to listen on; 0 takes a free one', parsePort, 3000)
  .action(run);

async function run(dir: string, { mock = false, api, port }: Options): Promise<void> {
  if (mock === (api !== undefined)) {
    throw new StartError('Give either --mock, for sample data, or --api URL, for a real server.');
  }
  const { startPreview } = await import('../server/preview/startPreview.ts');
  const running = await startPreview({ dir, port, api, log: console.error });
  const stopped = stopSignal();
  console.log(`The preview is running at ${running.url}`);
  await stopped;
  await running.stop();
}

function parseApi(text: string): URL {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url && url.href === url.origin + url.pathname) return url;
  throw new InvalidArgumentError(
    'Give an http or https address with no password or query, such as http://localhost:8080/api.',
  );
}
