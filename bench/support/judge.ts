import { cpus } from 'node:os';

export function printMachine(): void {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
}

/** Prints a figure beside its target. A miss makes the run exit with 1. */
export function judge(
  name: string,
  value: number,
  target: { most: number } | { least: number },
): void {
  const [isMet, bound] =
    'most' in target
      ? [value <= target.most, `at most ${target.most}`]
      : [value >= target.least, `at least ${target.least}`];
  console.log(`${isMet ? 'ok    ' : 'MISSED'}  ${name}: ${Number(value.toFixed(2))}, ${bound}`);
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}
