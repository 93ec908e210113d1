import { Command } from 'commander';
import { ProblemError } from '../../generators/source/Problem.ts';
import { StartError } from '../server/StartError.ts';
import { audit } from './audit.ts';
import { backup } from './backup.ts';
import { restore } from './restore.ts';
import { build } from './build.ts';
import { check } from './check.ts';
import { scaffold } from './scaffold.ts';
import { preview } from './preview.ts';
import { seed } from './seed.ts';
import { serve } from './serve.ts';
import { recover } from './recover.ts';
import { simulate } from './simulate.ts';
import { history } from './history.ts';

// Each command imports its own work only when it runs, so that none waits for the others' code.
const program = new Command('rattan')
  .description('A schema-driven admin UI, and a members’ platform built with it.')
  .addCommand(serve)
  .addCommand(check)
  .addCommand(scaffold)
  .addCommand(preview)
  .addCommand(build)
  .addCommand(recover)
  .addCommand(simulate)
  .addCommand(history)
  .addCommand(backup)
  .addCommand(restore)
  .addCommand(audit)
  .addCommand(seed);

try {
  await program.parseAsync();
} catch (error) {
  const isExplained = error instanceof StartError || error instanceof ProblemError;
  console.error(isExplained ? error.message : error);
  process.exitCode = 1;
}
