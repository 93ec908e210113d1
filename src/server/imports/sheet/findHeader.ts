/** The name of a column, by each of its headers as `headerKey` spells them. */
export type Vocabulary = ReadonlyMap<string, string>;

/** Titles and notes may take up this many rows above the header. */
export const HEADER_WITHIN = 50;

export interface Header {
  index: number;
  /** The column at each position, if its header means one. */
  names: (string | undefined)[];
  /** How many different columns it names. */
  score: number;
}

/** One spelling of a header, whatever its case, width, spaces and punctuation. */
export function headerKey(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function namesIn(cells: readonly string[], vocabulary: Vocabulary): Header['names'] {
  // People add a unit or a hint in brackets.
  const bare = (cell: string): string => cell.replace(/[(（[].{0,40}[)）\]]\W*$/u, '');
  return cells.map(
    (cell) => vocabulary.get(headerKey(cell)) ?? vocabulary.get(headerKey(bare(cell))),
  );
}

/** The first of the top rows that names the most columns. */
export function findHeader(grid: readonly (readonly string[])[], vocabulary: Vocabulary): Header {
  let best: Header = { index: 0, names: [], score: 0 };
  for (const [index, cells] of grid.slice(0, HEADER_WITHIN).entries()) {
    const names = namesIn(cells, vocabulary);
    const score = new Set(names.filter(Boolean)).size;
    if (score > best.score) best = { index, names, score };
  }
  return best;
}
