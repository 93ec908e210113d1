import type { StepsSource } from './action.ts';
import type { ExpressionSource, Guarded, TextSource } from './basics.ts';
import type { RecordSource } from './block.ts';
import type { DisplaysSource } from './display.ts';

/** One line or tile. Give either `text` or `value`. */
export interface LinkSource extends Guarded {
  /** An expression that gives rows. It is repeated for each, and its other keys read `row`. */
  each?: ExpressionSource;
  /** A translated text. */
  text?: TextSource;
  /** An expression that gives the words. */
  value?: ExpressionSource;
  /** Values in small print under the words, without their labels. */
  notes?: DisplaysSource;
  /** An expression for a number beside the words. While that is 0 or missing, the link is left out. */
  count?: ExpressionSource;
  /** The name of a PrimeIcon, without `pi-`. */
  icon?: string;
  /** An expression that gives `neutral`, `info`, `success`, `warning` or `danger`. */
  tone?: ExpressionSource;
  /** What a click on it does. */
  open: StepsSource;
}

/** Lines or tiles that each lead somewhere. With none to show and no `empty`, it draws nothing. */
export interface LinksSource extends RecordSource {
  /**
   * The links, in order.
   * @minItems 1
   */
  items: LinkSource[];
  /** By default, `lines`. */
  layout?: 'lines' | 'tiles';
  /** What it says when there is none to show. */
  empty?: TextSource;
}
