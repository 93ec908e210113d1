import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Contract } from '../../generators/contract/Contract.ts';
import { isList, readOwn } from '../../src/contract/json.ts';
import { listen } from '../../src/server/http/listen.ts';
import type { Failure, SentRequest } from './Findings.ts';

/** Sends requests to Prism's mock of a contract, and gives what Prism finds wrong with them. */
export async function judgeWithPrism(
  program: string,
  contract: Contract,
  requests: SentRequest[],
  folder: string,
): Promise<Failure[]> {
  // Prism refuses a call that has no credentials before it looks at anything else.
  const file = path.join(folder, 'prism.json');
  const isDemand = (key: string, value: unknown): boolean => key === 'security' && isList(value);
  await writeFile(
    file,
    JSON.stringify(contract.document, (key, value: unknown) =>
      isDemand(key, value) ? undefined : value,
    ),
  );

  const { url, close } = await listen('127.0.0.1', 0);
  await close();
  const prism = spawn(program, [
    'mock',
    file,
    '--host',
    '127.0.0.1',
    '--port',
    new URL(url).port,
    '--multiprocess=false',
  ]);
  try {
    await new Promise((resolve, reject) => {
      let said = '';
      const hear = (text: Buffer): void => {
        said = (said + text.toString()).slice(-2000);
        if (said.includes('Prism is listening')) resolve(undefined);
      };
      prism.stdout.on('data', hear);
      prism.stderr.on('data', hear);
      prism.on('error', reject).on('close', () => reject(new Error(`Prism ended: ${said}`)));
    });
    const failures: Failure[] = [];
    for (const request of distinct(requests)) {
      const message = (await violationsOf(url, request)).join('; ');
      if (message !== '')
        failures.push({
          kind: 'request',
          where: `${request.method} ${request.path}`,
          message: `Prism: ${message}`,
        });
    }
    return failures;
  } finally {
    prism.kill();
  }
}

export function distinct(requests: SentRequest[]): SentRequest[] {
  return [
    ...new Map(requests.map((one) => [`${one.method} ${one.path} ${one.body}`, one])).values(),
  ];
}

async function violationsOf(
  url: string,
  { method, path: address, headers, body }: SentRequest,
): Promise<string[]> {
  const content = body === '' ? undefined : Buffer.from(body, 'base64');
  const answer = await fetch(url + address, { method, headers, body: content, redirect: 'manual' });
  const text = await answer.text();
  const header = answer.headers.get('sl-violations') ?? '[]';
  const violations: unknown = header.startsWith('[')
    ? JSON.parse(header)
    : [{ location: ['request'], message: header }];
  const found = (isList(violations) ? violations : [])
    .map((one) => ({
      place: [readOwn(one, 'location')].flat().join('.'),
      message: String(readOwn(one, 'message')),
    }))
    .filter(({ place }) => !place.startsWith('response'))
    .map(({ place, message }) => `${place} ${message}`);
  // Its other errors are about the answer that it could not make up.
  const isRefused =
    /prism\/errors#(NO_PATH|NO_METHOD|UNPROCESSABLE|INVALID_CONTENT|BAD_REQUEST)/.test(text) ||
    [400, 415, 422].includes(answer.status);
  return found.length === 0 && isRefused ? [`${answer.status} ${text.slice(0, 200)}`] : found;
}
