import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort } from './freePort.ts';
import { findPostgres } from './server/findPostgres.ts';

const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];

/** A throwaway PostgreSQL on loopback, which its test may stop and start again. */
export class Cluster {
  readonly #bin = findPostgres();
  readonly #folder = mkdtempSync(path.join(tmpdir(), 'rattan-postgres-'));
  readonly #password = randomUUID();
  readonly #owner = unprivilegedUser();
  readonly #options = { ...this.#owner, cwd: this.#folder, env: { ...process.env, LC_ALL: 'C' } };
  #port = 0;
  #running: { server: ChildProcess; exited: Promise<unknown> } | undefined;

  constructor() {
    if (this.#owner) chownSync(this.#folder, this.#owner.uid, this.#owner.gid);
    writeFileSync(path.join(this.#folder, 'password'), this.#password, { mode: 0o644 });
    execFileSync(
      path.join(this.#bin, 'initdb'),
      '-D data -U rattan -E UTF8 --no-locale --no-sync -A scram-sha-256 --pwfile password'.split(
        ' ',
      ),
      { ...this.#options, stdio: 'pipe' },
    );
  }

  get url(): string {
    return `postgres://rattan:${this.#password}@127.0.0.1:${this.#port}/postgres`;
  }

  /** `launcher` is a command that runs the server in its own place, such as `prlimit`. */
  async start(launcher: string[] = []): Promise<void> {
    this.#port ||= await freePort();
    const [command, ...args] = [
      ...[...launcher, path.join(this.#bin, 'postgres'), '-D', 'data', '-p', String(this.#port)],
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ];
    const server = spawn(command!, args, { ...this.#options, stdio: ['ignore', 'ignore', 'pipe'] });
    const exited = once(server, 'exit');
    this.#running = { server, exited };
    await new Promise<void>((resolve, reject) => {
      let output = '';
      server.stderr.on('data', (chunk) => {
        output = (output + String(chunk)).slice(-4000);
        if (output.includes('ready to accept connections')) resolve();
      });
      exited.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)), reject);
    });
  }

  /** SIGINT is an orderly stop. After SIGQUIT the next start recovers as from a crash. */
  async stop(signal: 'SIGINT' | 'SIGQUIT' = 'SIGINT'): Promise<void> {
    this.#running?.server.kill(signal);
    await this.#running?.exited;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idsOf = (name: string) => {
    const id = (flag: string) => Number(execFileSync('id', [flag, name], { stdio: 'pipe' }));
    return { uid: id('-u'), gid: id('-g') };
  };
  try {
    return idsOf('postgres');
  } catch {
    return idsOf('nobody');
  }
}
