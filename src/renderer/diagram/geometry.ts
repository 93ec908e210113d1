export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Where the drawing's origin is in its frame, and how large it is drawn. */
export interface View extends Point {
  scale: number;
}

export const SMALLEST = 0.2;
export const LARGEST = 2;
/** Kept free around what is shown. Below, there is also room for the controls. */
const MARGIN = { side: 6, top: 24, bottom: 76 };

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Zooms so that what is under a point of the frame stays there. */
export function zoomAt(view: View, point: Point, factor: number): View {
  const scale = clamp(view.scale * factor, SMALLEST, LARGEST);
  const ratio = scale / view.scale;
  return {
    scale,
    x: point.x - (point.x - view.x) * ratio,
    y: point.y - (point.y - view.y) * ratio,
  };
}

/** Shows a box from the top of the frame, shrunk to fit, but no further than `least`. */
export function fit(box: Box, frame: Size, least: number): View {
  const across = (frame.width - 2 * MARGIN.side) / box.width;
  const down = (frame.height - MARGIN.top - MARGIN.bottom) / box.height;
  const scale = clamp(Math.min(across, down), least, 1);
  return {
    scale,
    x: frame.width / 2 - (box.x + box.width / 2) * scale,
    y: MARGIN.top - box.y * scale,
  };
}

/** Pans as little as it takes to show a box, or to fill the frame with one that is too large. */
export function reveal(view: View, box: Box, frame: Size): View {
  const { scale } = view;
  const between = (value: number, a: number, b: number): number =>
    clamp(value, Math.min(a, b), Math.max(a, b));
  const [right, bottom] = [frame.width - MARGIN.side, frame.height - MARGIN.bottom];
  return {
    scale,
    x: between(view.x, MARGIN.side - box.x * scale, right - (box.x + box.width) * scale),
    y: between(view.y, MARGIN.top - box.y * scale, bottom - (box.y + box.height) * scale),
  };
}
