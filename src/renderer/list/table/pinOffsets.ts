import type { Column } from '../../../contract/page/display.ts';

/** Pinned columns may take this share of the table's box. Beyond it, little would scroll. */
const MOST_PINNED = 0.7;

/**
 * How far from its side of the box each pinned cell of a row sticks, given the cells' widths.
 * Undefined for a cell that scrolls.
 */
export function pinOffsets(
  pins: readonly Column['pin'][],
  widths: readonly number[],
  boxWidth: number,
): (number | undefined)[] {
  const total = (isCounted: (index: number) => boolean): number =>
    widths.reduce((sum, width, index) => (isCounted(index) ? sum + width : sum), 0);
  const hasRoom = total((index) => pins[index] !== undefined) <= boxWidth * MOST_PINNED;

  return pins.map((pin, at) => {
    if (pin === undefined || !hasRoom) return undefined;
    return total((index) => pins[index] === pin && (pin === 'start' ? index < at : index > at));
  });
}
