// Runs each speed comparison in turn, and names those that missed a target.
// Usage: npm run bench -- [peers ledger calls screens team import close]
import { spawnSync } from 'node:child_process';

const ALL = ['peers', 'ledger', 'calls', 'screens', 'team', 'import', 'close'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no benchmark ${unknown}. Choose from ${ALL.join(', ')}.`);

const missed = (asked.length > 0 ? asked : ALL).filter((name) => {
  console.log(`\n== ${name}`);
  return spawnSync('npm', ['run', '--silent', `bench:${name}`], { stdio: 'inherit' }).status !== 0;
});
console.log(
  missed.length > 0 ? `\nMissed or failed: ${missed.join(', ')}` : '\nEvery target is met.',
);
process.exitCode = missed.length > 0 ? 1 : 0;
