import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { isBuilt } from '../../../scripts/isBuilt.js';
import { V8_FLAGS } from '../v8Flags.ts';

export interface CliOptions {
  /** Runs `dist/node` and not the source. By default it does if that is up to date, as it starts sooner. */
  built?: boolean;
  env?: Record<string, string>;
}

export interface Output {
  stdout: string;
  stderr: string;
}

export interface CliProcess {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output: Output;
  finished: Promise<Output & { code: number | null }>;
}

/** Starts `rattan` as a child process. It never sees the developer's own `DATABASE_URL`. */
export function spawnCli(args: string[], options: CliOptions = {}): CliProcess {
  const { built = isBuilt('node'), env } = options;
  const entry = built ? [path.join('bin', 'rattan.js')] : ['--import', 'tsx', 'src/cli/main.ts'];
  const child = spawn(process.execPath, [...V8_FLAGS, ...entry, ...args], {
    cwd: packageRoot,
    env: { ...process.env, DATABASE_URL: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const finished = once(child, 'close').then(() => ({ ...output, code: child.exitCode }));
  return { child, output, finished };
}

/** Runs a command to its end. */
export function runCli(args: string[], options?: CliOptions): CliProcess['finished'] {
  return spawnCli(args, options).finished;
}
