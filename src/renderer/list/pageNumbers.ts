const SLOTS = 7;

/** The pages that a pager offers: the first, the last and those around `page`, with gaps between. */
export function pageNumbers(page: number, count: number): (number | 'gap')[] {
  const run = (first: number, length: number): number[] =>
    Array.from({ length }, (_, index) => first + index);
  if (count <= SLOTS) return run(1, count);
  if (page <= 4) return [...run(1, 5), 'gap', count];
  if (page >= count - 3) return [1, 'gap', ...run(count - 4, 5)];
  return [1, 'gap', ...run(page - 1, 3), 'gap', count];
}
