import { expect, it } from 'vitest';
import { pinOffsets } from './pinOffsets.ts';

const pins = ['start', 'start', undefined, 'end', 'end'] as const;
const widths = [40, 100, 900, 80, 60];

it('stacks pinned cells from their own side', () => {
  expect(pinOffsets(pins, widths, 800)).toEqual([0, 40, undefined, 60, 0]);
});

it('lets them scroll where they would fill the box', () => {
  expect(pinOffsets(pins, widths, 300)).toEqual(pins.map(() => undefined));
});
