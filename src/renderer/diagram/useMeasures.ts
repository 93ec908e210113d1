import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from './geometry.ts';

const LEAST_HEIGHT = 56;

/** The frame's size, and the height of the tallest card in it. `contents` changes with the cards. */
export function useMeasures(
  frame: RefObject<HTMLElement | null>,
  contents: string,
): { size: Size; cardHeight: number } {
  const [measures, setMeasures] = useState({ width: 0, height: 0, cardHeight: LEAST_HEIGHT });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const faces = [...element.querySelectorAll<HTMLElement>('.rt-node-face')];
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element ?? {};
      // A page in a background tab has no size, and must come back as it was.
      if (width === 0) return;
      const cardHeight = Math.max(LEAST_HEIGHT, ...faces.map((face) => face.offsetHeight));
      setMeasures({ width, height, cardHeight });
    }
    measure();
    if (typeof ResizeObserver === 'undefined') return undefined;
    const observer = new ResizeObserver(measure);
    for (const one of [element, ...faces]) observer.observe(one);
    return () => observer.disconnect();
  }, [frame, contents]);
  const { cardHeight, ...size } = measures;
  return { size, cardHeight };
}
