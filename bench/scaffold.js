// Times `rattan scaffold` against openapi-typescript on one contract, each as a whole command.
// Usage: npm run bench:scaffold -- CONTRACT
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { upgrade } from '@scalar/openapi-upgrader';
import { bundleContract } from '../dist/node/generators/contract/bundleContract.js';

const ROUNDS = 5;
const root = path.dirname(import.meta.dirname);

const [contract] = process.argv.slice(2);
if (contract === undefined) throw new Error('Give the file of a contract.');
const scratch = mkdtempSync(path.join(tmpdir(), 'rattan-bench-'));
const inScratch = (name) => path.join(scratch, name);

// openapi-typescript reads only OpenAPI 3. It gets the upgrade for free; Rattan reads the original.
const { document } = await bundleContract(contract);
writeFileSync(inScratch('upgraded.json'), JSON.stringify(upgrade(document, '3.0')));

function secondsOf(script, ...args) {
  const start = performance.now();
  execFileSync(process.execPath, [path.join(root, script), ...args], { stdio: 'ignore' });
  return (performance.now() - start) / 1000;
}

// They take turns, so that whatever else the machine is doing slows both alike.
const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
  rattan: secondsOf('bin/rattan.js', 'scaffold', contract, '--out', inScratch(`${round}`)),
  peer: secondsOf(
    'node_modules/openapi-typescript/bin/cli.js',
    inScratch('upgraded.json'),
    '-o',
    inScratch(`${round}.ts`),
  ),
}));
rmSync(scratch, { recursive: true });

const median = (key) => rounds.map((round) => round[key]).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
console.log(
  `Median of ${ROUNDS}, on ${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`,
);
console.log(`rattan scaffold     ${median('rattan').toFixed(2)} s`);
console.log(`openapi-typescript  ${median('peer').toFixed(2)} s`);
console.log(`ratio               ${(median('rattan') / median('peer')).toFixed(2)}`);
