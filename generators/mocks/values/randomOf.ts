/** Gives a whole number from `least` to `most`. */
export type Random = (least: number, most: number) => number;

/** A generator whose numbers depend only on its seed. */
export function randomOf(...seed: (string | number)[]): Random {
  let state = 0x811c9dc5;
  for (const character of seed.join('/')) {
    state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  }
  return (least, most) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return least + Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * (most - least + 1));
  };
}
