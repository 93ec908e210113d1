export type NumberStyle = 'plain' | 'amount' | 'percent';

/** One value of an exported file, typed so that a spreadsheet can sort and sum it. */
export type Cell =
  | { type: 'empty' }
  | { type: 'text'; value: string }
  /** A percentage is in percent: 12.5 stands for 12.5%. */
  | { type: 'number'; value: number; style: NumberStyle }
  /** As the site's clocks read it: `yyyy-MM-dd`, or `yyyy-MM-dd HH:mm:ss`. */
  | { type: 'date' | 'dateTime'; value: string };

export const EMPTY: Cell = { type: 'empty' };

export function textCell(value: string): Cell {
  return value === '' ? EMPTY : { type: 'text', value };
}
