import type { Display } from '../../../contract/page/display.ts';

/** Whether a column holds numbers, which line up on the right. */
export function isFigure({ format, dictionary, options }: Display): boolean {
  return ['number', 'amount', 'percent'].includes(format) && !dictionary && !options;
}
