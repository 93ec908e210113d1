import { expect, test } from 'vitest';
import { placePopup } from './placePopup.ts';

const view = { left: 0, top: 0, width: 400, height: 600 };
const at = (left: number, top: number, height = 200) =>
  placePopup({ left, top, width: 100, height: 40 }, { width: 300, height }, view);

test('a popup hangs under its anchor', () => {
  expect(at(20, 100)).toMatchObject({ left: 20, top: 144 });
});

test('near an edge it goes above, and moves inwards', () => {
  expect(at(280, 500)).toMatchObject({ left: 92, top: 296 });
});

test('one that fits nowhere takes the larger side, and scrolls', () => {
  expect(at(20, 400, 900)).toMatchObject({ top: 8, maxHeight: 388 });
});
