import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { projectFiles } from '../support/mockApi.ts';
import { runCli, spawnCli } from '../support/server/runCli.ts';
import { writeFiles } from '../support/writeProject.ts';

const dir = mkdtempSync(path.join(tmpdir(), 'rattan-cli-'));
writeFiles(dir, projectFiles({ paths: {}, page: '- list: { call: missing }' }));
afterAll(() => rmSync(dir, { recursive: true }));

test.each([
  [[], 'Give either --mock'],
  [['--mock', '--api', 'http://127.0.0.1:1'], 'Give either --mock'],
  [['--api', 'localhost:8080'], 'Give an http or https address'],
])('preview refuses %j', async (flags, message) => {
  const { code, stdout, stderr } = await runCli(['preview', dir, ...flags]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
});

test('preview prints its address, and serves a project that has errors', async () => {
  const { child, output, finished } = spawnCli(['preview', dir, '--mock', '--port', '0']);
  try {
    await vi.waitFor(() => expect(output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\n/), {
      timeout: 100_000,
    });
    expect((await fetch(`${/http\S+/.exec(output.stdout)![0]}/ui/site.json`)).status).toBe(200);
    expect(output.stderr).toContain('"missing"');
  } finally {
    child.kill();
  }
  expect((await finished).code).toBe(0);
});

test('build refuses a project that fails the check', async () => {
  const out = path.join(dir, 'site');
  const { code, stderr } = await runCli(['build', dir, '--out', out]);
  expect(stderr).toMatch(/page\.yaml:\d+: .*"missing"[^]*nothing was written/);
  expect([code, existsSync(out)]).toEqual([1, false]);
});
