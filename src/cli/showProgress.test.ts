import { expect, test } from 'vitest';
import { showProgress } from './showProgress.ts';

function shown(isTTY: boolean, shares: number[]) {
  const texts: string[] = [];
  shares.forEach(showProgress('Work', { isTTY, write: (text) => texts.push(text) }));
  return texts;
}

test('a log gets a plain line for each tenth', () => {
  expect(shown(false, [0, 0.05, 0.1, 0.19, 0.999, 1]).join('')).toBe(
    'Work: 0%\nWork: 10%\nWork: 90%\nWork: 100%\n',
  );
});

test('a terminal gets one line, which ends with the work', () => {
  expect(shown(true, [0.2, 0.201, 1])).toEqual([
    '\rWork [#####....................] 20%',
    '\rWork [#########################] 100%\n',
  ]);
});
