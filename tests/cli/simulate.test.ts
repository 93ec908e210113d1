import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fileOf, readJson } from '../support/plan/scenarios.ts';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { runCli, spawnCli } from '../support/server/runCli.ts';
import { demoAtTestTime } from '../support/server/Template.ts';

function simulateInput(input: string) {
  const { child, finished } = spawnCli(['simulate', '-']);
  child.stdin.end(input);
  return finished;
}

test('a scenario in a file gives its expected result', async () => {
  const { code, stdout, stderr } = await runCli(['simulate', fileOf('mixed.scenario')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual(readJson('mixed.expected'));
});

test('so does one on standard input, after a byte order mark', async () => {
  const { stdout } = await simulateInput(`\uFEFF${readFileSync(fileOf('small.scenario'), 'utf8')}`);
  expect(JSON.parse(stdout)).toEqual(readJson('small.expected'));
});

test('a fault in the last event prints no part of a result', async () => {
  const scenario = readJson('small.scenario');
  const count = scenario.events.push({ day: scenario.through, type: 'refund', order: 'o99' });
  expect(await simulateInput(JSON.stringify(scenario))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(`^standard input: event ${count} .*unknown order "o99"`),
  });
});

test('the demo’s history, simulated, is what the demo really paid', async () => {
  const { location, drop } = await createDataFolder(demoAtTestTime);
  onTestFinished(drop);
  const history = await runCli(['history', '--data', location.folder]);
  const [simulated, paid] = await Promise.all([
    simulateInput(history.stdout),
    runCli(['history', '--awards', '--data', location.folder]),
  ]);
  expect([history, simulated, paid].map(({ code, stderr }) => [code, stderr])).toEqual(
    Array(3).fill([0, '']),
  );
  const { events, through } = JSON.parse(history.stdout);
  expect([events[0].member, through]).toEqual(['M100001', '2026-03-09']);
  expect(simulated.stdout).toBe(paid.stdout);
});
