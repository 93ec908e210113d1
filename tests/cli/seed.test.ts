import { expect, onTestFinished, test } from 'vitest';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { runCli } from '../support/server/runCli.ts';

test('says what it made, and how to sign in', async () => {
  const { location, drop } = await createDataFolder();
  onTestFinished(drop);
  const args = ['--members', '30', '--depth', '10', '--days', '1', '--data', location.folder];
  const { code, stdout } = await runCli(['seed', ...args]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Made 30 members.*\n.*B1 to B30\nPassword: \S{20}\n.*: \d{6}\n$/);
});

test.each([
  [['--members', '1e6'], 'a whole number from 1 to 10000000'],
  [['--shape', 'bushy', '--depth', '5'], 'a bushy tree has no legs'],
])('refuses %j', async (args, message) => {
  expect(await runCli(['seed', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
