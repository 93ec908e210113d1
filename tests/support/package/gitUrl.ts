import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { run } from './run.ts';

/** Commits the working tree to a new repository in `dir`, so that uncommitted work is tested too. */
export async function gitUrl(dir: string) {
  const listed = await run(packageRoot, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const name of listed.split('\0').filter(Boolean)) {
    const file = path.join(packageRoot, name);
    if (existsSync(file)) cpSync(file, path.join(dir, name));
  }
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(dir, 'git', 'init');
  await run(dir, 'git', 'add', '.');
  await run(dir, 'git', ...settings.flatMap((one) => ['-c', one]), 'commit', '-qm', 'Everything');
  return `git+${pathToFileURL(dir).href}`;
}
