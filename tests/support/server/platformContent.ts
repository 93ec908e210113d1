import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { loadContent } from '../../../src/server/start/loadContent.ts';

let content: Promise<CompiledProject> | undefined;

/** The platform's own project, compiled once for all the files that a worker runs. Do not change it. */
export const platformContent = () => (content ??= loadContent(packageRoot));
