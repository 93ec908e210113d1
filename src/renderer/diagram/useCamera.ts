import { useState } from 'react';
import { around, fit, reveal, SMALLEST, zoomAt } from './geometry.ts';
import type { Point, Size, View } from './geometry.ts';
import type { Placed } from './layOut.ts';

/** A diagram starts no smaller than this, so that it can be read. */
const READABLE = 0.8;

interface Aim {
  /** Missing until the viewer does something. */
  view?: View;
  /** A node to keep in sight, and where in the drawing it was when `view` was set. */
  follows?: Point & { id: string; withChildren: boolean };
  /** A gesture is followed at once. Anything else glides. */
  isSmooth?: boolean;
}

export interface Camera {
  view: View;
  isSmooth: boolean;
  move: (change: (view: View) => View) => void;
  zoom: (factor: number) => void;
  showAll: () => void;
  follow: (placed: Placed, withChildren?: boolean) => void;
}

/** Which part of a diagram its frame shows. */
export function useCamera(placed: readonly Placed[], frame: Size): Camera {
  const [aim, setAim] = useState<Aim>({});

  function viewOf({ view, follows }: Aim): View {
    if (!view) {
      const top = around(placed.slice(0, 1));
      const all = around(placed);
      // What is below the frame can be reached by panning, so only the width has to fit.
      return reveal(fit({ ...all, height: top.height }, frame, READABLE), top, frame);
    }
    const node = placed.find((one) => one.node.id === follows?.id);
    if (!follows || !node) return view;
    // The layout shifts as branches open. The node stays put, unless its children need the room.
    const { scale } = view;
    const x = view.x + (follows.x - node.x) * scale;
    const y = view.y + (follows.y - node.y) * scale;
    const family = follows.withChildren ? placed.filter(({ parent }) => parent === node) : [];
    return reveal(reveal({ x, y, scale }, around([node, ...family]), frame), node, frame);
  }

  const centre = { x: frame.width / 2, y: frame.height / 2 };
  return {
    view: viewOf(aim),
    isSmooth: aim.isSmooth ?? false,
    move: (change) => setAim((last) => ({ view: change(viewOf(last)) })),
    zoom: (factor) =>
      setAim((last) => ({ view: zoomAt(viewOf(last), centre, factor), isSmooth: true })),
    showAll: () => setAim({ view: fit(around(placed), frame, SMALLEST), isSmooth: true }),
    follow: ({ node: { id }, x, y }, withChildren = false) =>
      setAim((last) => ({
        view: viewOf(last),
        follows: { id, x, y, withChildren },
        isSmooth: !withChildren,
      })),
  };
}
