import type { Json } from '../../src/contract/json.ts';
import type { Format } from '../../src/contract/page/display.ts';
import type { StepsSource } from './action.ts';
import type { BindingsSource, Calling, ExpressionSource, Guarded } from './basics.ts';

/** A value to read. Its key is its path in the record, unless it has a `value`. */
export interface DisplaySource extends Guarded {
  /** A text key. By default, the property's `x-label`, or else `fields.<name>`. */
  label?: string;
  /** An expression that gives the value. */
  value?: ExpressionSource;
  /** How it is written. By default, as its schema suggests. */
  format?: Format;
  /** Shows the value's label from this dictionary. By default, the property's `x-dictionary`. */
  dictionary?: string;
  /** An expression that gives `neutral`, `info`, `success`, `warning` or `danger`. */
  tone?: ExpressionSource;
  /** Writes a plus before a positive number. */
  signed?: boolean;
  /** Adds a button that copies the value. */
  copy?: boolean;
  /** What a click on the value does. */
  open?: StepsSource;
  /** For a figure: the name of a PrimeIcon, without `pi-`. */
  icon?: string;
  /** Takes the full width of a detail. */
  wide?: boolean;
  /** Options of the format, such as a QR code's `size`. */
  settings?: Record<string, Json>;
}

/** A cell's control, and the call that saves it. The call reads `row` and the new `value`. */
export interface CellEditSource extends Calling {
  /** The control. */
  widget: 'stepper' | 'number' | 'amount' | 'text' | 'switch';
  /** For a stepper: `min` and `max`, each from an expression. */
  values?: BindingsSource;
  /** Cannot be changed while this expression holds. */
  disabled?: ExpressionSource;
}

export interface ColumnSource extends DisplaySource {
  /** The sort key, where it is not the column's own name; or `false` for no sorting. */
  sort?: string | boolean;
  /** An expression over `summary`. By default, the summary's property of the same name. */
  summary?: ExpressionSource;
  /**
   * In pixels.
   * @asType integer
   * @minimum 1
   */
  width?: number;
  /** Keeps it in view while the table scrolls sideways. */
  pin?: 'start' | 'end';
  /** Starts switched off in the column settings. */
  optional?: boolean;
  /** Its place on a card. Without one it is a labelled line; `none` leaves it off. */
  card?: 'title' | 'subtitle' | 'badge' | 'figure' | 'image' | 'note' | 'control' | 'none';
  /** Lets the viewer change the value where it stands. */
  edit?: CellEditSource;
}

export interface TableColumnSource extends DisplaySource {
  /** An `image`, a `title` and its `subtitle`s share the first cell. `none` is left out where the table is narrow. */
  card?: 'title' | 'subtitle' | 'image' | 'none';
}

/** Values by their path in the record, in the order shown. */
export type DisplaysSource = Record<string, DisplaySource | null>;
