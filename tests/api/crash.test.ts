// `npm run bench:crash` is the same test with 100 kills.
import { rm } from 'node:fs/promises';
import { afterAll, expect, inject, test } from 'vitest';
import { CrashRun } from '../support/crash/CrashRun.ts';
import { moves } from '../support/crash/moves.ts';
import { writeBareProject } from '../support/crash/writeBareProject.ts';
import { createDatabase } from '../support/server/createDatabase.ts';

const { location, drop } = await createDatabase();
const project = await writeBareProject();
afterAll(() => Promise.all([drop(), rm(project, { recursive: true })]));
const run = await CrashRun.begin(location, project, 2026);
// Each starts several servers, and each of those is ended if it hangs.
const slow = { timeout: 0 };

test(
  'after kill -9, each acknowledged operation is there once, and the audit passes',
  slow,
  async () => {
    for (const moment of ['random', 'closing', 'committed'] as const) await run.kill(moment);
    const { faults, awardLines } = await run.finish();
    expect(faults).toEqual([]);

    const { acknowledged, counts } = run.traffic;
    expect(new Set(acknowledged.map(({ call }) => call.kind))).toEqual(new Set(Object.keys(moves)));
    expect(counts.doneAlready).toBeGreaterThan(0);
    expect(counts.repeated).toBeGreaterThan(0);
    expect(awardLines).toBeGreaterThan(0);
  },
);

// The check is the same on both databases, and a server starts sooner on this one.
test.runIf(inject('postgresUrl'))(
  'a server that drops commits and forgets keys is caught',
  slow,
  async () => {
    const { faults } = await run.finish({ isSabotaged: true });
    expect(faults).toContainEqual(expect.stringMatching(/^lost: /));
    expect(faults).toContainEqual(expect.stringMatching(/^never acknowledged: /));
    expect(faults).toContainEqual(expect.stringMatching(/^wrong answer: /));
  },
);
