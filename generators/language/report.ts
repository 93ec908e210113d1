import type { ExpressionSource, TextSource } from './basics.ts';
import type { BlockSource, ChartShapeSource, TableSource } from './block.ts';
import type { DisplaysSource } from './display.ts';

/**
 * A block that shows more of a report's answer.
 * @minProperties 1
 * @maxProperties 1
 */
export type ReportPartSource = Pick<BlockSource, 'actions' | 'detail' | 'table' | 'text'>;

/** A report: a file in `schemas/reports`. One list call feeds its figures, chart and table. */
export interface ReportSource extends Omit<TableSource, 'open'> {
  /** The report's name, also on its export. */
  title: TextSource;
  /** An expression over `data` for a line under the filters, such as whose figures these are. */
  caption?: ExpressionSource;
  /** Large figures above the chart, by their path in the list's summary. They read `summary`. */
  figures?: DisplaysSource;
  /** A chart above the table. */
  chart?: ChartShapeSource;
  /** Blocks between the chart and the table. They read the whole answer as `data`. */
  body?: ReportPartSource[];
}
