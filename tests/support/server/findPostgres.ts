import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

const ADVICE = `PostgreSQL was not found. Install it (Debian and Ubuntu: "apt install postgresql";
macOS: "brew install postgresql"), or set TEST_DATABASE_URL to a server on which the tests may
create and drop databases.`;

/** The folder of `initdb` and `postgres` on this machine. */
export function findPostgres(): string {
  const candidates = [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...fromPgConfig(),
    ...versionsIn('/usr/lib/postgresql', /^\d+$/),
    ...versionsIn('/usr', /^pgsql-\d+$/),
    ...versionsIn('/opt/homebrew/opt', /^postgresql/),
    ...versionsIn('/usr/local/opt', /^postgresql/),
  ];
  const found = candidates.find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(path.join(folder, name))),
  );
  if (!found) throw new Error(ADVICE);
  return found;
}

function fromPgConfig(): string[] {
  try {
    return [execFileSync('pg_config', ['--bindir'], { encoding: 'utf8', stdio: 'pipe' }).trim()];
  } catch {
    return [];
  }
}

/** Newest first. */
function versionsIn(parent: string, pattern: RegExp): string[] {
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => path.join(parent, name, 'bin'));
}
