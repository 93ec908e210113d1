import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stringify } from 'yaml';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { loadProject } from '../../generators/project/loadProject.ts';

/** Files by their path in a project. An object is written as YAML. */
export type Files = Record<string, string | object>;

/** Takes away the margin that a template literal has from standing in a test. */
export function dedent(text: string): string {
  const margins = [...text.matchAll(/^ *(?=\S)/gm)].map(([margin]) => margin.length);
  return text.replace(new RegExp(`^ {0,${Math.min(...margins)}}`, 'gm'), '').replace(/^\n/, '');
}

export function writeFiles(dir: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    const text = typeof content === 'string' ? dedent(content) : stringify(content);
    writeFileSync(path.join(dir, name), text);
  }
  return dir;
}

/** Loads and compiles a project made of these files. Problems name files by their path in it. */
export async function compileFiles(files: Files) {
  const dir = writeFiles(mkdtempSync(path.join(tmpdir(), 'rattan-project-')), files);
  try {
    const compiled = compileProject(await loadProject(dir));
    const problems = compiled.problems.map(
      ({ file, line, message }) => `${path.relative(dir, file)}:${line}: ${message}`,
    );
    return { compiled, problems };
  } finally {
    rmSync(dir, { recursive: true });
  }
}
