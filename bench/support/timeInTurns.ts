export interface Timing {
  median: number;
  p95: number;
}

/**
 * Times each piece of work in milliseconds, after a tenth as many rounds of warming up. They take
 * turns, so that whatever else the machine is doing slows all alike.
 */
export async function timeInTurns(
  rounds: number,
  works: readonly (() => Promise<unknown>)[],
): Promise<Timing[]> {
  const runs = works.map((work) => ({ work, times: new Array<number>() }));
  for (let round = -Math.ceil(rounds / 10); round < rounds; round += 1) {
    for (const { work, times } of runs) {
      const start = performance.now();
      await work();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return runs.map(({ times }) => {
    times.sort((a, b) => a - b);
    const at = (share: number): number => times[Math.ceil(share * rounds) - 1] ?? NaN;
    return { median: at(0.5), p95: at(0.95) };
  });
}
