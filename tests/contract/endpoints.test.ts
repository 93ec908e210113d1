import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { platformContent } from '../support/server/platformContent.ts';

const { contract } = (await platformContent()).project;
const fixed = readFileSync(new URL('endpoints.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line !== '' && !line.startsWith('#'));

test('the contract has every fixed method and path', () => {
  const offered = [...contract.operations.values()].map(({ method, path }) => `${method} ${path}`);
  expect(new Set(fixed).size).toBe(115);
  expect(fixed.filter((endpoint) => !offered.includes(endpoint))).toEqual([]);
});
