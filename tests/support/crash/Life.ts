import { readPath } from '../../../src/contract/json.ts';
import type { DatabaseLocation } from '../../../src/server/db/openDatabase.ts';
import { REPLAYED_HEADER } from '../../../src/contract/wire/replayedHeader.ts';
import { spawnCli, type CliProcess } from '../server/runCli.ts';
import type { Person } from './foundCompany.ts';

/** Only a hang takes this long. */
const PATIENCE = 150_000;

/** What insider.js does inside the server. A payment is a transaction that stores an idempotency key. */
export interface Orders {
  /** Its clock's first reading. */
  startsAt: number;
  /** The close waits for this many payments. */
  closeAfter?: number;
  /** It dies this many statements after a close's first write, and before its commit at the latest. */
  dieInClose?: number;
  /** It dies when this payment has been committed, and not yet answered. */
  dieAfterCommit?: number;
  /** It forgets every key, and undoes every fifth payment while it answers that all went well. */
  isSabotaged?: boolean;
}

export interface Request {
  by: Person;
  path: string;
  body: object;
  key?: string;
}

export interface Answer {
  status: number;
  data: unknown;
  isReplayed: boolean;
}

/** One `rattan serve` process, from its start to its end. */
export class Life {
  /** Its address, or nothing if it ended before it had one. */
  readonly url: Promise<string | undefined>;
  readonly #process: CliProcess;
  #hasHung = false;

  constructor(database: DatabaseLocation, project: string, orders: Orders) {
    const where = 'folder' in database ? ['--data', database.folder] : [];
    const env = {
      DATABASE_URL: 'url' in database ? database.url : '',
      LOG_LEVEL: 'error',
      NODE_OPTIONS: `--import ${new URL('insider.js', import.meta.url).href}`,
      CRASH_ORDERS: JSON.stringify(orders),
    };
    this.#process = spawnCli(['serve', '--port', '0', '--project', project, ...where], { env });
    const { child, output, finished } = this.#process;
    const watchdog = setTimeout(() => (this.#hasHung = child.kill('SIGKILL')), PATIENCE);
    void finished.finally(() => clearTimeout(watchdog));
    this.url = new Promise((resolve) => {
      child.stdout.on('data', () => {
        const address = /(http:\/\/\S+)\n/.exec(output.stdout)?.[1];
        if (address) resolve(address);
      });
      void finished.then(() => resolve(undefined));
    });
  }

  /** Gives nothing if no whole answer came, so that the caller cannot know what was done. */
  async send({ by, path, body, key }: Request): Promise<Answer | undefined> {
    const url = await this.url;
    if (!url) return undefined;
    const headers = {
      Authorization: `Bearer ${by.sessionKey}`,
      'Content-Type': 'application/json',
      ...(key && { 'Idempotency-Key': key }),
    };
    try {
      const response = await fetch(url + path, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      const data = readPath(await response.json(), 'data');
      return { status: response.status, data, isReplayed: response.headers.has(REPLAYED_HEADER) };
    } catch {
      return undefined;
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.child.kill(signal);
  }

  /** Waits for its end. It throws if that came any other way, or if the server logged an error. */
  async ended(expected: 'SIGKILL' | 'cleanly'): Promise<{ lastWords: string | undefined }> {
    const { code, stdout, stderr } = await this.#process.finished;
    const how = this.#hasHung
      ? 'hung'
      : (this.#process.child.signalCode ?? (code === 0 ? 'cleanly' : `with code ${code}`));
    if (how !== expected || /^\{/m.test(stderr)) {
      throw new Error(`The server ended ${how}, and logged:\n${stderr}`);
    }
    return { lastWords: /^killed (.*)$/m.exec(stdout)?.[1] };
  }
}
