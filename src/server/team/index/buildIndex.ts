import { preorder, type Above, type Preorder } from './preorder.ts';

/**
 * One tree's index. Ranks and IDs are each cut into blocks of about the square root of their
 * number, so that a question about any range reads a summary and the few blocks at its ends.
 */
export interface Index extends Preorder {
  /** The length of a block, and the number of blocks of IDs. */
  shape: Int32Array;
  /** By block of ranks: its greatest depth. */
  peaks: Int32Array;
  /** A row for each block of ranks: how many members of each block of IDs are ranked before it. */
  tallies: Int32Array;
}

export type ArrayName = keyof Index;

export function buildIndex(above: Above): Index {
  const order = preorder(above);
  const { ids, depths } = order;
  const block = Math.max(1, Math.ceil(Math.sqrt(above.length)));
  const columns = Math.ceil(above.length / block);
  const rows = Math.ceil(ids.length / block);

  const peaks = new Int32Array(rows);
  const tallies = new Int32Array((rows + 1) * columns);
  const tally = new Int32Array(columns);
  for (let row = 0; row < rows; row += 1) {
    const end = Math.min((row + 1) * block, ids.length);
    let peak = 0;
    for (let rank = row * block; rank < end; rank += 1) {
      const column = Math.floor((ids[rank] ?? 0) / block);
      tally[column] = (tally[column] ?? 0) + 1;
      peak = Math.max(peak, depths[rank] ?? 0);
    }
    peaks[row] = peak;
    tallies.set(tally, (row + 1) * columns);
  }
  return { ...order, shape: Int32Array.of(block, columns), peaks, tallies };
}
