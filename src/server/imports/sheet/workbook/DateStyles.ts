import type { PartReader } from './openParts.ts';

/** The built-in formats of dates and times, those of East Asian versions of Excel included. */
const BUILT_IN = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

/** A workbook stores a date as a number. Only the cell's style tells them apart. */
export class DateStyles implements PartReader {
  readonly #codes = new Map<number, string>();
  readonly #isDate: boolean[] = [];
  #within = '';

  open: PartReader['open'] = (tag, attribute) => {
    if (tag === 'numFmts' || tag === 'cellXfs') this.#within = tag;
    const id = Number(attribute('numFmtId'));
    if (this.#within === 'numFmts' && tag === 'numFmt')
      this.#codes.set(id, attribute('formatCode') ?? '');
    if (this.#within === 'cellXfs' && tag === 'xf') this.#isDate.push(this.#showsDate(id));
  };

  close: PartReader['close'] = (tag) => {
    if (tag === this.#within) this.#within = '';
  };

  has(style: number): boolean {
    return this.#isDate[style] ?? false;
  }

  #showsDate(id: number): boolean {
    const code = this.#codes.get(id);
    if (code === undefined) return BUILT_IN.some(([first, last]) => id >= first && id <= last);
    // Without literal text, colours, currencies and fractions of a second.
    const bare = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|(?<=s)\.0+/gi, '');
    return /[dmyhs]/i.test(bare) && !/[0#?]/.test(bare);
  }
}
