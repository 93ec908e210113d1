import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

/** As in a user's terminal: none of the test runner's settings, and no database of the developer's. */
const env = { ...process.env, NODE_ENV: undefined, DATABASE_URL: '', NO_COLOR: '1' };

function launch(cwd: string, [program, ...args]: string[]) {
  const child = spawn(program!, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += stripVTControlCharacters(text)));
  }
  const finished = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, finished, output: () => output };
}

/** Runs a command to its end, however that is. */
export const attempt = (cwd: string, ...command: string[]) => launch(cwd, command).finished;

/** Runs a command that must succeed, and gives all that it printed. */
export async function run(cwd: string, ...command: string[]) {
  const { code, output } = await attempt(cwd, ...command);
  if (code !== 0) throw new Error(`${command.join(' ')} ended with ${code}:\n${output}`);
  return output;
}

/** Starts a server, and waits until it prints its address. */
export async function serve(cwd: string, ...command: string[]) {
  const { child, finished, output } = launch(cwd, command);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /(http:\/\/127\.0\.0\.1:\d+\S*)\n/.exec(output())?.[1];
      if (address) resolve(address);
    });
    void finished.then(() => reject(new Error(`${command.join(' ')} ended:\n${output()}`)));
  });
  return { url, stop: async () => void (child.kill() && (await finished)) };
}
