const { FUZZ_SEED = 20261225, FUZZ_TIMES = 1 } = process.env;

/** fast-check's settings for a fuzz test: the same few cases each time, unless more are asked for. */
export const fuzzing = (runs: number) => ({
  seed: Number(FUZZ_SEED),
  numRuns: runs * Number(FUZZ_TIMES),
});
