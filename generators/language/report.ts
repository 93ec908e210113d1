import type { TextSource } from './basics.ts';
import type { ChartShapeSource, TableSource } from './block.ts';
import type { DisplaysSource } from './display.ts';

/** A report: a file in `schemas/reports`. One list call feeds its figures, chart and table. */
export interface ReportSource extends Omit<TableSource, 'open'> {
  /** The report's name, also on its export. */
  title: TextSource;
  /** Large figures above the chart, by their path in the list's summary. They read `summary`. */
  figures?: DisplaysSource;
  /** A chart above the table. */
  chart?: ChartShapeSource;
}
