import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { messageOf } from '../contract/text/messageOf.ts';
import { StartError } from '../server/StartError.ts';
import { print } from './print.ts';

export const simulate = new Command('simulate')
  .description('Run a scenario through the compensation plan, and print what it pays.')
  .argument('<file>', 'the scenario as JSON, or - for standard input')
  .action(run);

async function run(file: string): Promise<void> {
  const { simulate: runScenario } = await import('../plan/scenario/simulate.ts');
  const { printResult } = await import('../plan/scenario/printResult.ts');
  const { ScenarioError } = await import('../plan/scenario/ScenarioError.ts');
  const name = file === '-' ? 'standard input' : file;
  const scenario = await readJson(file, name);

  // Nothing is printed until the last event has passed, so that no result is ever a part of one.
  const output: Buffer[] = [];
  try {
    for await (const text of printResult(runScenario(scenario))) output.push(Buffer.from(text));
  } catch (error) {
    const isExplained = error instanceof ScenarioError || error instanceof RangeError;
    throw isExplained ? new StartError(`${name}: ${error.message}`) : error;
  }
  await print(output);
}

async function readJson(file: string, name: string): Promise<unknown> {
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    // The decoder drops a byte order mark.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    const reason = messageOf(cause);
    throw new StartError(`${name} cannot be read as JSON: ${reason}`, { cause });
  }
}
