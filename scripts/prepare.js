// Installs the packages if they are missing or out of date, and does the same for parts of dist/.
//   --build    also builds what the `rattan` command needs
//   --package  also builds the library
//   --force    builds even what is up to date, and installs nothing
// It runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { changedAt, INSTALLED, isBuilt, PARTS, root, stampOf } from './isBuilt.js';

const has = (flag) => process.argv.includes(flag);

function npm(command, env = process.env) {
  // Standard output is kept for the results of whatever runs next.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, env, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** npm also runs `prepare` after installing this folder's own packages, when nothing is packed. */
function followsOwnInstall() {
  const { npm_lifecycle_event, npm_command, npm_config_local_prefix } = process.env;
  if (npm_lifecycle_event !== 'prepare' || !['ci', 'install'].includes(npm_command)) return false;
  return realpathSync(npm_config_local_prefix ?? root) === root;
}

function build(part) {
  if (isBuilt(part) && !has('--force')) return;
  const stamp = stampOf(part);
  const folder = path.join(root, 'dist', part);

  console.error(`Building dist/${part}…`);
  // Otherwise the output of a source file that is gone would be packed.
  for (const old of [path.join(root, stamp), folder]) rmSync(old, { recursive: true, force: true });
  npm(`run --silent build:${part}`, { ...process.env, NODE_ENV: 'production' });
  writeFileSync(path.join(root, stamp), '');
}

if (followsOwnInstall()) process.exit(0);
if (!has('--force') && changedAt('package-lock.json') > changedAt(INSTALLED) + 5000) {
  console.error('Installing packages…');
  npm('ci --include=dev --no-audit');
}
if (has('--package')) Object.keys(PARTS).forEach(build);
else if (has('--build')) ['node', 'app'].forEach(build);
