import { createDataFolder } from './createDataFolder.ts';
import { spawnCli, type CliOptions, type CliProcess, type Output } from './runCli.ts';
import { demoOfToday, migrated } from './Template.ts';

export interface ServeOptions extends CliOptions {
  /** Besides `--data` and `--port`. By default, `--demo`. */
  args?: string[];
  /** By default, a temporary folder that `close` removes. With `--demo` it is filled already. */
  data?: string;
}

export interface ServedCli {
  /** Stays the same across restarts. */
  url: string;
  data: string;
  /** What the current process has printed. */
  output: () => Output;
  /** Ends the process, and keeps its data. */
  stop: (signal?: NodeJS.Signals) => CliProcess['finished'];
  restart: (signal?: NodeJS.Signals) => Promise<void>;
  close: () => Promise<void>;
}

/** Runs `rattan serve` on a free port, and waits until it prints its address. */
export async function startCli(options: ServeOptions = {}): Promise<ServedCli> {
  const { args = ['--demo'] } = options;
  const template = args.includes('--demo') ? demoOfToday : migrated;
  const temporary = options.data === undefined ? await createDataFolder(template) : undefined;
  const data = options.data ?? temporary!.location.folder;
  let current: CliProcess;

  function start(port: string): Promise<string> {
    current = spawnCli(['serve', '--data', data, '--port', port, ...args], options);
    const { child, output, finished } = current;
    return new Promise((resolve, reject) => {
      child.stdout.on('data', () => {
        const address = /(http:\/\/\S+)\n/.exec(output.stdout)?.[1];
        if (address) resolve(address);
      });
      void finished.then(({ stderr }) => reject(new Error(`rattan serve ended:\n${stderr}`)));
    });
  }

  function stop(signal: NodeJS.Signals = 'SIGTERM'): CliProcess['finished'] {
    current.child.kill(signal);
    return current.finished;
  }

  const url = await start('0').catch(async (error: unknown) => {
    await temporary?.drop();
    throw error;
  });
  return {
    url,
    data,
    output: () => current.output,
    stop,
    async restart(signal) {
      await stop(signal);
      await start(new URL(url).port);
    },
    async close() {
      await stop();
      await temporary?.drop();
    },
  };
}
