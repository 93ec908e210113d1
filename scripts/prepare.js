// Installs the packages if they are missing or out of date, and with --build does the same for dist/.
// It runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.dirname(import.meta.dirname);
const INSTALLED = 'node_modules/.package-lock.json';
const BUILT = 'dist/.built';
const BUILD_INPUTS = ['src', 'generators', 'vite.config.ts', INSTALLED];

/** When anything at or below a path last changed, or 0 if it does not exist. */
function changedAt(name) {
  const file = path.join(root, name);
  if (!existsSync(file)) return 0;
  const below = statSync(file).isDirectory() ? readdirSync(file, { recursive: true }) : [];
  return Math.max(...['', ...below].map((one) => statSync(path.join(file, one)).mtimeMs));
}

function npm(command) {
  // Standard output is kept for the results of whatever runs next.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('package-lock.json') > changedAt(INSTALLED) + 5000) {
  console.error('Installing packages…');
  npm('ci --include=dev --no-audit');
}
if (
  process.argv.includes('--build') &&
  Math.max(...BUILD_INPUTS.map(changedAt)) > changedAt(BUILT)
) {
  console.error('Building…');
  npm('run build');
  writeFileSync(path.join(root, BUILT), '');
}
