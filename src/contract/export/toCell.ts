import { isAbsent, isList } from '../json.ts';
import type { TextKey } from '../page/basics.ts';
import type { Format } from '../page/display.ts';
import { formatDate, formatDateTime, formatTime, isDay } from '../text/dates.ts';
import { stringifyJson, toText } from '../wire/losslessJson.ts';
import { cellText } from './cellText.ts';
import { EMPTY, textCell, type Cell } from './Cell.ts';

export interface CellStyle {
  format: Format;
  /** A dictionary's labels, by each value as text. */
  labels?: ReadonlyMap<string, string>;
  translate: (key: TextKey) => string;
  timeZone?: string | undefined;
}

/** A spreadsheet keeps fifteen digits of a number, and silently zeroes the rest. */
const TOO_LONG = 1e15;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** Types a value by its format. One that does not fit its format is kept, as text. */
export function toCell(value: unknown, style: CellStyle): Cell {
  if (isAbsent(value)) return EMPTY;
  if (style.format === 'json') return textCell(stringifyJson(value));
  if (isList(value)) {
    const items = value.map((item) => cellText(toCell(item, style)));
    return textCell(items.filter((item) => item !== '').join(', '));
  }

  const text = toText(value);
  const label = style.labels?.get(text);
  if (label !== undefined) return textCell(label);
  if (typeof value === 'boolean') return textCell(style.translate(value ? 'ui.yes' : 'ui.no'));
  return typed(value, style) ?? textCell(text);
}

function typed(value: unknown, { format, timeZone }: CellStyle): Cell | undefined {
  const as = (type: 'text' | 'date' | 'dateTime', text?: string): Cell | undefined =>
    text === undefined ? undefined : { type, value: text };

  switch (format) {
    case 'date':
    case 'month':
      return as('date', formatDate(value, timeZone));
    case 'dateTime':
    case 'relative':
      return as(isDay(value) ? 'date' : 'dateTime', formatDateTime(value, timeZone));
    case 'time':
      return as('text', formatTime(value, timeZone));
    case 'number':
    case 'amount':
    case 'percent': {
      const number = numberIn(value);
      const style = format === 'number' ? 'plain' : format;
      return number === undefined ? undefined : { type: 'number', value: number, style };
    }
    default: {
      const number = typeof value === 'number' ? numberIn(value) : undefined;
      return number === undefined ? undefined : { type: 'number', value: number, style: 'plain' };
    }
  }
}

/** Many APIs send decimals as text. Those count, if a number holds all their digits. */
function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return Math.abs(value) < TOO_LONG ? value : undefined;
  if (typeof value !== 'string' || !DECIMAL.test(value)) return undefined;
  return value.replace(/\D/g, '').length <= 15 ? Number(value) : undefined;
}
