export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const GAP = 4;
const MARGIN = 8;

/** Puts a popup under its anchor, or over it if only there it fits, and always within the view. */
export function placePopup(
  anchor: Box,
  size: Pick<Box, 'width' | 'height'>,
  view: Box,
): { left: number; top: number; maxHeight: number } {
  const bottom = anchor.top + anchor.height + GAP;
  const below = view.top + view.height - MARGIN - bottom;
  const above = anchor.top - GAP - view.top - MARGIN;
  const goesAbove = size.height > below && above > below;
  const rightmost = view.left + view.width - MARGIN - size.width;
  return {
    left: Math.max(view.left + MARGIN, Math.min(anchor.left, rightmost)),
    top: goesAbove ? anchor.top - GAP - Math.min(size.height, above) : bottom,
    maxHeight: goesAbove ? above : below,
  };
}
