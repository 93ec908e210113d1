import type { Json } from '../json.ts';
import type { Schema } from '../schema.ts';
import type { Step } from './action.ts';
import type { Call, Expression, Guard, OptionDefinition, TextKey } from './basics.ts';
import type { Field } from './field.ts';

export const FORMATS = [
  'text',
  'number',
  'amount',
  'percent',
  'progress',
  'boolean',
  'tag',
  'date',
  'month',
  'time',
  'dateTime',
  'relative',
  'image',
  'gallery',
  'video',
  'file',
  'link',
  'color',
  'markdown',
  'qr',
  'json',
] as const;

export type Format = (typeof FORMATS)[number];

/** One labelled value to read: a line of a detail, a figure, a cell. */
export interface Display extends Guard {
  /** Unique among its siblings. Unless the page computes the value, it is its path in the record. */
  name: string;
  label: TextKey;
  value: Expression;
  /** A list value shows each of its items in this format. */
  format: Format;
  /** Values are shown by their label in this dictionary, or in `options`. */
  dictionary?: string;
  options?: OptionDefinition[];
  /** Gives a `Tone`, which colours the value. */
  tone?: Expression;
  /** Writes a plus before a positive number. */
  signed?: boolean;
  /** Adds a button that copies the value. */
  copy?: boolean;
  /** What a click on the value does. */
  open?: Step[];
  icon?: string;
  /** Takes the full width of a detail. */
  wide?: boolean;
  /** Options of the format, such as a QR code's `size`. */
  settings?: Record<string, Json>;
}

/** How a cell's value is changed in place. */
export interface CellEdit {
  field: Field;
  schema: Schema;
  /** Saves it. It reads `row` and the new `value`. */
  call: Call;
}

export interface Column extends Display {
  /** The value that the operation's sort parameter takes for this column, if it sorts by it. */
  sortKey?: string;
  /** The column's cell in the summary row. It reads `summary`. */
  summary?: Expression;
  /** Whether the value needs nothing but `row`, so that an export can work it out. */
  exportable: boolean;
  width?: number;
  pin?: 'start' | 'end';
  /** Starts switched off in the column settings. */
  optional?: boolean;
  /** Its place on a card. Without one it is a labelled line; `none` leaves it off. */
  card?: 'title' | 'subtitle' | 'badge' | 'figure' | 'image' | 'note' | 'control' | 'none';
  edit?: CellEdit;
}
