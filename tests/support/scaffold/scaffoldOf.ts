import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { compileProject } from '../../../generators/compile/compileProject.ts';
import { loadContract } from '../../../generators/contract/loadContract.ts';
import { loadProject } from '../../../generators/project/loadProject.ts';
import { scaffold } from '../../../generators/scaffold/scaffold.ts';

import { formatProblem } from '../../../generators/source/Problem.ts';
import { writeFiles } from '../writeProject.ts';

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const dir = mkdtempSync(path.join(tmpdir(), 'rattan-scaffold-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

/** Scaffolds a contract's file into `out`, and checks the result as `rattan check` would. */
export async function scaffoldFile(file: string, out = scratchFolder()) {
  const result = await scaffold(await loadContract(file), out);
  const compiled = compileProject(await loadProject(out));
  const read = (name: string) => parse(readFileSync(path.join(out, name), 'utf8'));
  return {
    ...{ ...result, out, compiled, read },
    problems: compiled.problems.map(formatProblem),
    settings: read('rattan.yaml'),
    page: (id: string) => read(`schemas/pages/${id}.yaml`),
  };
}

/** The same, for an OpenAPI 3.1 document with these paths and any further top-level keys. */
export function scaffoldOf(paths: object, more: object = {}, out?: string) {
  const version = 'swagger' in more ? {} : { openapi: '3.1.0' };
  const document = JSON.stringify({ ...version, info: { title: 'Shop' }, paths, ...more });
  const dir = writeFiles(scratchFolder(), { 'api.json': document });
  return scaffoldFile(path.join(dir, 'api.json'), out);
}
