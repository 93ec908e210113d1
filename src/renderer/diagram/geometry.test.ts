import { expect, test } from 'vitest';
import { fit, LARGEST, reveal, zoomAt } from './geometry.ts';

const frame = { width: 400, height: 500 };
const still = { x: 0, y: 0, scale: 1 };

test('zooming keeps what is under the pointer there, also at its limit', () => {
  const view = { x: 20, y: 40, scale: 1 };
  expect(zoomAt(view, { x: 120, y: 140 }, 0.5)).toEqual({ x: 70, y: 90, scale: 0.5 });
  expect(zoomAt(view, { x: 120, y: 140 }, 100)).toEqual({ x: -80, y: -60, scale: LARGEST });
});

test('fitting centres a box, and shrinks it no further than it may', () => {
  expect(fit({ x: -50, y: 0, width: 100, height: 50 }, frame, 0.8)).toMatchObject({
    x: 200,
    scale: 1,
  });
  expect(fit({ x: 0, y: 0, width: 4000, height: 50 }, frame, 0.8).scale).toBe(0.8);
});

test('revealing pans only for a box that is out of sight', () => {
  const box = { x: 100, y: 100, width: 50, height: 50 };
  expect(reveal(still, box, frame)).toEqual(still);
  expect(reveal(still, { ...box, x: 1000 }, frame)).toEqual({ ...still, x: -656 });
});
