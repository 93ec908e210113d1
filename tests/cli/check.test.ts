import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { PAGE, pageOf, shop } from '../support/compile/shop.ts';
import { runCli } from '../support/server/runCli.ts';
import { writeFiles } from '../support/writeProject.ts';

const root = mkdtempSync(path.join(tmpdir(), 'rattan-check-'));
afterAll(() => rmSync(root, { recursive: true }));

it('exits 0 for a sound project', async () => {
  const dir = writeFiles(path.join(root, 'sound'), shop);
  expect(await runCli(['check', dir])).toEqual({
    code: 0,
    stdout: 'Checked 1 page: 0 errors.\n',
    stderr: '',
  });
});

it('prints each error with its file, line and cause, and exits 1', async () => {
  const page = pageOf('- list: { call: listGods }\n- text: shop.titel');
  const dir = writeFiles(path.join(root, 'faulty'), { ...shop, [PAGE]: page });
  const { code, stdout } = await runCli(['check', dir]);
  expect(stdout.trimEnd().split('\n')).toEqual([
    `${path.join(dir, PAGE)}:3: Unknown call "listGods". Did you mean "listGoods"?`,
    `${path.join(dir, PAGE)}:4: Unknown text key "shop.titel". Did you mean "shop.title"?`,
    'Checked 2 pages: 2 errors.',
  ]);
  expect(code).toBe(1);
});

it('says so, with no stack trace, when a folder holds no project', async () => {
  expect(await runCli(['check', root])).toEqual({
    code: 1,
    stdout: '',
    stderr: `${path.join(root, 'rattan.yaml')}:1: The file does not exist.\n`,
  });
});
