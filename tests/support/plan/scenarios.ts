import { readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { PlanSettings } from '../../../src/plan/PlanSettings.ts';
import { printResult } from '../../../src/plan/scenario/printResult.ts';
import { simulate } from '../../../src/plan/scenario/simulate.ts';

export const fileOf = (name: string) => path.join(import.meta.dirname, `${name}.json`);
export const readJson = (name: string) => JSON.parse(readFileSync(fileOf(name), 'utf8'));

export const defaultPlan: PlanSettings = readJson('default-plan');

/** Printed JSON, parsed again. */
export const parsed = async (pieces: AsyncIterable<string>) => JSON.parse(await text(pieces));

/** What `rattan simulate` would print. */
export const simulated = (scenario: unknown) => parsed(printResult(simulate(scenario)));
