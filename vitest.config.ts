import react from '@vitejs/plugin-react';
import path from 'node:path';
import { configDefaults, defineConfig } from 'vitest/config';
import { IS_SHORT_RUN } from './tests/support/shortRun.ts';
import { V8_FLAGS } from './tests/support/v8Flags.ts';

/** These try pages and HTTP, not SQL. tests/postgres/studio.test.ts has the studio's. */
const EMBEDDED_ONLY = 'demo|faultyContract|menu|reports|studio*|wire';
/** These try what the embedded database does in its own way: locks, transactions and recovery. */
const ALWAYS_ON_BOTH = 'close|crash|ledger|races';

const MAIN_FLOWS = 'story|signIn|shellSession|registration|orders|awards|bulletins|form';
const SWEEPS = 'everyScreen|gallery|budget';

const unlessShort = (...files: string[]) => [
  ...configDefaults.exclude,
  ...(IS_SHORT_RUN ? files : []),
];

const common = {
  // Time-outs only catch a hang. Speed is measured by the benchmarks.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Importing the server and compiling the project take longer than most files' tests.
  isolate: false,
  execArgv: V8_FLAGS,
  // Each project and each run would otherwise transform the same sources again.
  experimental: { fsModuleCache: true },
  setupFiles: ['tests/support/resetWorker.ts'],
  // Password hashing is slow on purpose, and the tests do it thousands of times.
  alias: {
    '@node-rs/argon2': path.resolve(import.meta.dirname, 'tests/support/server/cheapArgon2.ts'),
  },
};

export default defineConfig({
  test: {
    // By default one core stays free, which on two cores means no parallel work at all.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...common,
          name: 'node',
          include: [
            '{src,generators,scripts/vite}/**/*.test.ts',
            'tests/{api,cli,contract}/**/*.test.ts',
          ],
          exclude: unlessShort(
            `tests/api/!(${EMBEDDED_ONLY}|${ALWAYS_ON_BOTH}).test.ts`,
            'tests/{api/studioUpgrade,cli/serve}.test.ts',
            'generators/scaffold/screens.test.ts',
          ),
        },
      },
      {
        plugins: [react()],
        test: {
          ...common,
          name: 'dom',
          environment: 'jsdom',
          include: ['{src,tests}/**/*.test.tsx'],
          setupFiles: [...common.setupFiles, 'tests/support/dom/setup.ts'],
        },
      },
      {
        test: {
          ...common,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: unlessShort(`tests/browser/!(${MAIN_FLOWS}|${SWEEPS}).test.ts`),
        },
      },
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          globalSetup: ['tests/support/package/packSetup.ts'],
          // These install and build.
          testTimeout: 600_000,
          hookTimeout: 900_000,
          fileParallelism: false,
        },
      },
      {
        test: {
          ...common,
          name: 'postgres',
          include: ['tests/{api,postgres}/**/*.test.ts'],
          exclude: [`tests/api/@(${EMBEDDED_ONLY}).test.ts`],
          globalSetup: ['tests/support/server/postgresSetup.ts'],
        },
      },
    ],
  },
});
