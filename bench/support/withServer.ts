import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { packageRoot } from '../../generators/packageRoot.ts';

/** What Node runs for the built `rattan serve`. */
export const RATTAN = ['bin/rattan.js', 'serve', '--port', '0'];

export interface Server {
  url: string;
  /** What the process holds now, and the most since its start or `forgetPeak`. Linux only. */
  megabytes: () => { now: number; peak: number };
  forgetPeak: () => void;
}

/** Runs a server in a process of its own, from when it prints its address until `work` ends. */
export async function withServer<Result>(
  script: readonly string[],
  databaseUrl: string,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, script, {
    cwd: packageRoot,
    env: { ...process.env, DATABASE_URL: databaseUrl, LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  function megabytesOf(field: string): number {
    const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
    return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(status)?.[1]) / 1024;
  }
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', (text) => {
        const [address] = /http:\/\/[\d.:]+/.exec(String(text)) ?? [];
        if (address) resolve(address);
      });
      ended.then(() => reject(new Error(`${script.join(' ')} has ended.`)), reject);
    });
    return await work({
      url,
      megabytes: () => ({ now: megabytesOf('VmRSS'), peak: megabytesOf('VmHWM') }),
      forgetPeak: () => writeFileSync(`/proc/${child.pid}/clear_refs`, '5'),
    });
  } finally {
    child.kill();
    await ended;
  }
}

/** Posts to the platform in a session, and gives the data of the answer, which must be a success. */
export async function ask<Data>(url: string, key: string, input: object = {}): Promise<Data> {
  const isForm = input instanceof FormData;
  const answer = await fetch(url, {
    method: 'POST',
    headers: {
      ...{ Authorization: `Bearer ${key}`, 'Idempotency-Key': randomUUID() },
      ...(!isForm && { 'Content-Type': 'application/json' }),
    },
    body: isForm ? input : JSON.stringify(input),
  });
  const text = await answer.text();
  assert.equal(answer.status, 200, text);
  return (JSON.parse(text) as { data: Data }).data;
}
