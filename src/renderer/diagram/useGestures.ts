import { useEffect, useEffectEvent, useRef, type DOMAttributes, type RefObject } from 'react';
import { zoomAt, type Point, type View } from './geometry.ts';

/** How far a finger may slip during a tap, in pixels. */
const SLIP = 6;
const WHEEL_LINE = 16;

/** Pans on a drag, and zooms on a wheel or a pinch. Gives the frame's handlers. */
export function useGestures(
  frame: RefObject<HTMLElement | null>,
  move: (change: (view: View) => View) => void,
): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Point>());
  const isDrag = useRef(false);

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE);
    // A pinch on a trackpad arrives as small steps of the wheel, with the control key.
    const factor = 2 ** (-pixels / (event.ctrlKey ? 100 : 500));
    const point = pointOf(event);
    move((view) => zoomAt({ ...view, x: view.x - event.deltaX }, point, factor));
  });
  useEffect(() => {
    // React's own listener is passive, so it could not keep the page from scrolling.
    const element = frame.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [frame]);

  function release({ pointerId }: { pointerId: number }): void {
    pointers.current.delete(pointerId);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.current.clear();
      isDrag.current = pointers.current.size > 0;
      pointers.current.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event) {
      const { pointerId } = event;
      const from = pointers.current.get(pointerId);
      if (!from || event.buttons === 0) return;
      const to = pointOf(event);
      if (!isDrag.current && distance(from, to) < SLIP) return;
      // Captured only now, since that would take a tap's click away from its node.
      event.currentTarget.setPointerCapture(pointerId);
      isDrag.current = true;
      const [, other] = [...pointers.current].find(([id]) => id !== pointerId) ?? [];
      pointers.current.set(pointerId, to);
      move((view) => (other ? pinch(view, other, from, to) : pan(view, from, to)));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event) {
      // A click from a keyboard or a screen reader has no detail, and ends no drag.
      if (isDrag.current && event.detail > 0) event.stopPropagation();
    },
  };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pan(view: View, from: Point, to: Point): View {
  return { ...view, x: view.x + to.x - from.x, y: view.y + to.y - from.y };
}

function pinch(view: View, still: Point, from: Point, to: Point): View {
  const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
  const centre = middle(still, to);
  return zoomAt(pan(view, middle(still, from), centre), centre, factor);
}
