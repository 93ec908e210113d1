import path from 'node:path';
import type { CompiledProject } from '../compile/compileProject.ts';
import { PROJECT_FILE } from '../project/loadProject.ts';

/** The files and folders that a project is compiled from. */
export function projectPaths(dir: string, compiled: CompiledProject | undefined): string[] {
  const contract = compiled?.project.settings.contract ?? [];
  return [PROJECT_FILE, 'openapi', 'schemas', 'locales', contract]
    .flat()
    .map((part) => path.resolve(dir, part));
}
