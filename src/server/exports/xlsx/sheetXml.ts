import type { Cell } from '../../../contract/export/Cell.ts';
import { cellText } from '../../../contract/export/cellText.ts';
import { Fraction } from '../../../contract/Fraction.ts';
import { DAY } from '../../time/Clock.ts';
import type { Line } from '../readLines.ts';
import { escapeXml } from './escapeXml.ts';
import { MAIN, styleIndex, type StyleName } from './styles.ts';
import { PROLOG } from './workbookParts.ts';

const MOST_LINES = 1_048_576;
const LONGEST_TEXT = 32_767;
const HUNDRED = new Fraction(100n);

/** Dates are days since this one. Excel believes in a 29 February 1900, so earlier ones stay text. */
const EPOCH = Date.UTC(1899, 11, 30);
const FIRST_DATE = '1900-03-01';

/** The worksheet, a piece for each batch. Its texts stand in their cells, so nothing is kept. */
export async function* sheetXml(batches: AsyncIterable<Line[]>): AsyncGenerator<string> {
  let count = 0;
  for await (const lines of batches) {
    if (count === 0) yield opening(lines);
    if (count + lines.length > MOST_LINES) throw new RangeError('the worksheet is full');
    yield lines.map((line) => rowXml(line, (count += 1))).join('');
  }
  yield '</sheetData></worksheet>';
}

/** Freezes the header, and sizes the columns by the first lines. */
function opening(lines: readonly Line[]): string {
  const columns = lines[0]?.cells.map((_, index) => {
    const width = lines.reduce((most, { cells }) => Math.max(most, widthOf(cells[index])), 8);
    return `<col min="${index + 1}" max="${index + 1}" width="${Math.min(width, 60)}" customWidth="1"/>`;
  });
  return [
    `${PROLOG}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">`,
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>',
    `</sheetView></sheetViews><cols>${columns?.join('')}</cols><sheetData>`,
  ].join('');
}

/** A number that does not fit shows as ###, so it gets room for its commas and for a larger total. */
function widthOf(cell: Cell | undefined): number {
  const text = cell ? cellText(cell).slice(0, 60) : '';
  const wide = text.match(/[\u2E80-\uFF60]/g)?.length ?? 0;
  return text.length + wide + (cell?.type === 'number' ? 9 : 2);
}

function rowXml({ cells, isBold = false }: Line, row: number): string {
  const parts = cells.map((cell, index) => {
    const start = (style: StyleName): string =>
      `<c r="${lettersOf(index)}${row}" s="${styleIndex(style, isBold)}"`;
    if (cell.type === 'empty') return '';
    if (cell.type === 'number') {
      const { value, style } = cell;
      const number = style === 'percent' ? Fraction.of(value).over(HUNDRED).toNumber() : value;
      return `${start(style)}><v>${number}</v></c>`;
    }
    if (cell.type !== 'text' && cell.value >= FIRST_DATE) {
      const reading = cell.type === 'date' ? cell.value : `${cell.value.replace(' ', 'T')}Z`;
      return `${start(cell.type)}><v>${(Date.parse(reading) - EPOCH) / DAY}</v></c>`;
    }
    const text = escapeXml(fitted(cell.value));
    return `${start('text')} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  });
  return `<row r="${row}">${parts.join('')}</row>`;
}

/** Excel refuses a whole workbook for one cell that is too long. */
function fitted(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  return `${text.slice(0, LONGEST_TEXT - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

function lettersOf(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : lettersOf(Math.floor(index / 26) - 1) + letter;
}
