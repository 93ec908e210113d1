/** Marks an ID that is no member's, and a rank that nobody has. */
export const NOBODY = -1;

/** By member ID: the ID of the member above her, 0 for the first member, or `NOBODY`. */
export type Above = Int32Array;

/**
 * A member's rank is her turn in a walk that visits each member before those below her. So she and
 * her team hold the `size` ranks that start at her own.
 */
export interface Preorder {
  /** By ID. */
  ranks: Int32Array;
  /** By rank. */
  ids: Int32Array;
  sizes: Int32Array;
  depths: Int32Array;
}

export function preorder(above: Above): Preorder {
  const firstChild = new Int32Array(above.length);
  const nextSibling = new Int32Array(above.length);
  let count = 0;
  for (let id = above.length - 1; id > 0; id -= 1) {
    const parent = above[id] ?? NOBODY;
    if (parent === NOBODY) continue;
    nextSibling[id] = firstChild[parent] ?? 0;
    firstChild[parent] = id;
    count += 1;
  }

  const ranks = new Int32Array(above.length).fill(NOBODY);
  const ids = new Int32Array(count);
  const sizes = new Int32Array(count);
  const depths = new Int32Array(count);
  let visited = 0;
  let depth = 0;
  let id = firstChild[0] ?? 0;
  while (id !== 0) {
    ranks[id] = visited;
    ids[visited] = id;
    depths[visited] = depth;
    visited += 1;
    let next = firstChild[id] ?? 0;
    depth += 1;
    // Finishes her, and each ancestor whose last child that was.
    while (next === 0 && id !== 0) {
      const rank = ranks[id] ?? 0;
      sizes[rank] = visited - rank;
      next = nextSibling[id] ?? 0;
      id = above[id] ?? 0;
      depth -= 1;
    }
    id = next;
  }
  if (visited < count) throw new Error(`${count - visited} members are not below the first`);
  return { ranks, ids, sizes, depths };
}
