import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadContract } from '../../generators/contract/loadContract.ts';
import { scaffold } from '../../generators/scaffold/scaffold.ts';
import type { Failure } from './Findings.ts';
import { distinct, judgeWithPrism } from './judgeWithPrism.ts';
import { measureReach } from './measureReach.ts';
import { tourProject, type TourOptions } from './tourProject.ts';

export interface Result {
  operations: number;
  missed: Map<string, string>;
  pages: number;
  pagedLists: number;
  forms: number;
  checkedEdits: number;
  requests: number;
  failures: Failure[];
}

export interface TrialOptions extends Omit<TourOptions, 'fillsAll'> {
  /** Prism's program. */
  prism?: string | undefined;
  /** Where to write the project and leave it. */
  out?: string | undefined;
}

/** Scaffolds a contract, checks the project, and goes through all its screens on mocks. */
export async function tryContract(
  file: string,
  { prism, out, ...options }: TrialOptions,
): Promise<Result> {
  const temporary = await mkdtemp(path.join(tmpdir(), 'rattan-corpus-'));
  try {
    const dir = out ?? path.join(temporary, 'project');
    await scaffold(await loadContract(file), dir);
    const { compiled, findings } = await tourProject(dir, {
      ...options,
      fillsAll: prism !== undefined,
    });
    const { contract } = compiled.project;
    const reach = measureReach(compiled, findings);
    const judged =
      prism === undefined
        ? []
        : await judgeWithPrism(prism, contract, findings.requests, temporary);
    return {
      operations: contract.operations.size,
      missed: reach.missed,
      pages: findings.pages.length,
      pagedLists: findings.pagedLists,
      forms: new Set(findings.forms).size,
      checkedEdits: findings.checkedEdits,
      requests: distinct(findings.requests).length,
      failures: [
        ...findings.failures,
        ...(options.route === undefined ? reach.failures : []),
        ...judged,
      ],
    };
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}
