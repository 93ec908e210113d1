import type { Json } from '../../src/contract/json.ts';
import type { Tone } from '../../src/contract/page/basics.ts';
import type { ListStyle } from '../../src/contract/wire/profile.ts';
import type { ActionSource, StepsSource } from './action.ts';
import type { BindingsSource, Calling, CallSource, ExpressionSource, Guarded } from './basics.ts';
import type { TextSource } from './basics.ts';
import type { DiagramSource } from './diagram.ts';
import type { ColumnSource, DisplaysSource, TableColumnSource } from './display.ts';
import type { BranchSource, FieldsSource, RuleSource } from './field.ts';
import type { LinksSource } from './links.ts';

export interface CommonSource extends Guarded {
  /** A heading. */
  title?: TextSource;
  /**
   * Names the block in the URL and in saved settings. By default, it is numbered.
   * @pattern ^[a-zA-Z][a-zA-Z0-9]*$
   */
  id?: string;
  /**
   * How many of a grid's columns it takes.
   * @asType integer
   * @minimum 1
   */
  span?: number;
  /** Shows the block's own source beside it, for galleries and tutorials. */
  showSource?: boolean;
}

export interface RecordSource extends CommonSource, Partial<Calling> {
  /** An expression for the block's `data`: a part of the call's answer, or any record in scope. */
  record?: ExpressionSource;
  /** Buttons. They read the call's answer as `data`. */
  actions?: ActionSource[];
}

/** One record's values, each with its label. It reads `data`: its call's answer. */
export interface DetailSource extends RecordSource {
  /** By default, every property of the record. */
  items?: DisplaysSource;
  /**
   * How many values stand side by side on a wide screen.
   * @asType integer
   * @minimum 1
   */
  columns?: number;
}

/** A few large figures. It reads `data`: its call's answer. */
export interface StatsSource extends RecordSource {
  /** The figures. */
  items: DisplaysSource;
  /** Sets them on a card in the theme colour, with the first one large. */
  banner?: boolean;
}

/** A few rows that are already at hand, such as an order's lines. It neither pages nor sorts. */
export interface TableBlockSource extends RecordSource {
  /** An expression that gives the rows. */
  rows: ExpressionSource;
  /** Values by their path in a row. They read `row`. */
  columns: Record<string, TableColumnSource | null>;
  /** Values under the rows, such as totals. The last one stands out. */
  footer?: DisplaysSource;
  /** What it says when there are no rows. */
  empty?: TextSource;
}

/** Words. Give either `text` or `value`. */
export interface TextBlockSource extends RecordSource {
  /** A translated text. */
  text?: TextSource;
  /** An expression that gives the words. */
  value?: ExpressionSource;
  /** Reads the words as Markdown. HTML in them stays text. */
  markdown?: boolean;
  /** Draws it as a notice of this colour. */
  tone?: Tone;
  /** Draws it centred under this large PrimeIcon, as the outcome of something. */
  icon?: string;
}

export interface ChartShapeSource {
  /** An expression over `data` that gives the rows to draw. */
  rows: ExpressionSource;
  /** The row's property along the bottom. */
  x: string;
  /** The row's properties to draw. */
  series: DisplaysSource;
  /** What it starts as. The viewer can switch. */
  kind?: 'bar' | 'line';
  /** Shows one series at a time, with a selector. */
  indicator?: boolean;
  /** An input of the call, with an `enum`, that groups the rows. It gets a selector. */
  period?: string;
}

/** Bars or lines. */
export interface ChartSource extends CommonSource, Calling, ChartShapeSource {
  /** Large figures above it, from `data`. */
  figures?: DisplaysSource;
}

export interface TableSource extends Calling {
  /** Inputs of the call that the viewer can set. */
  filters?: FieldsSource;
  /** Values by their path in a row. They read `row`. By default, every plain property. */
  columns?: Record<string, ColumnSource | null>;
  /** The sort key to start with. A leading `-` makes it descending. */
  sort?: string;
  /**
   * How many rows a page starts with. By default, 20.
   * @asType integer
   * @minimum 1
   */
  pageSize?: number;
  /** The path that identifies a row. By default, `id`. */
  rowKey?: string;
  /** What a click on a row does. */
  open?: StepsSource;
  /** What an empty list says: best, what to do next. */
  empty?: TextSource;
  /** How this call pages and sorts, where that differs from the profile. */
  style?: Partial<ListStyle>;
}

/** A selection that the server keeps. The call reads the changed `rows`, and their new `value`. */
export interface KeptSelectionSource extends Calling {
  /** An expression that says whether a `row` is selected. */
  selected: ExpressionSource;
  /** A `row` cannot be selected while this expression holds. */
  disabled?: ExpressionSource;
}

/** Stays in sight at the foot of the screen. */
export interface BarSource {
  /** Values of a list's `summary`, or of the `form`. The first is the large one. */
  figures: DisplaysSource;
}

export interface ListBarSource extends BarSource {
  /** Its buttons. They read `summary`, `selection` and `filters`. */
  actions?: ActionSource[];
}

/** Rows from a call, a page at a time. */
export interface ListSource extends CommonSource, TableSource {
  /** Lets the viewer select rows. An action that `needs` rows turns it on by itself. */
  select?: 'single' | 'multiple';
  /** The path of a row's child rows, which makes the list a tree. */
  children?: string;
  /** The toolbar's buttons. They read `selection` and `filters`. */
  actions?: ActionSource[];
  /** Each row's buttons. They read `row`. */
  rowActions?: ActionSource[];
  /** Offers every matching row as a file. By default it does; `false` takes that away. */
  export?: boolean;
  /** Takes the selection from the rows, and saves each change to it. */
  keptSelection?: KeptSelectionSource;
  /** Sums and buttons that stay in sight. */
  bar?: ListBarSource;
  /** For `cards`: a `shelf` with no frame and its filters in sight, or `lines` in one column. */
  layout?: 'shelf' | 'lines';
}

export interface SectionSource {
  /** A heading. */
  title?: TextSource;
  /**
   * How many fields stand side by side on a wide screen.
   * @asType integer
   * @minimum 1
   */
  columns?: number;
  /** By default, every input of the call. */
  fields?: FieldsSource;
}

export interface FormStepSource extends SectionSource {
  /**
   * Groups of fields, in place of `fields`.
   * @minItems 1
   */
  sections?: SectionSource[];
}

/** Asks for an operation's input, and sends it. Its expressions read `form` and `terms`. */
export interface FormSource extends CommonSource, Partial<Calling>, FormStepSource {
  /** A plain JSON Schema in `schemas/forms`, by file name, for a body that the contract leaves open. */
  schema?: string;
  /** A read whose answer the form starts from. Its expressions read that as `data`. */
  load?: CallSource;
  /** An expression for the record to start from, such as `row`, in place of `load`. */
  values?: ExpressionSource;
  /**
   * Asks in several steps, in place of `fields` or `sections`.
   * @minItems 1
   */
  steps?: FormStepSource[];
  /** For an input that is a `oneOf`: each of its branches, in the contract's order. */
  branches?: BranchSource[];
  /** Further conditions on the whole form, on top of the contract's. */
  rules?: RuleSource[];
  /** The text key of the submit button. */
  submit?: string;
  /** Further buttons. */
  actions?: ActionSource[];
  /** What happens after a success. It reads the call's answer as `result`. */
  then?: StepsSource;
  /** Blocks beside the fields, such as a summary. They read `form` and `terms` as they change. */
  aside?: BlockSource[];
  /** `false` lets the viewer leave with unsaved changes unasked, as on a sign-in page. */
  guard?: boolean;
  /** After a success, starts again from the loaded record and not from what was sent, as when adding. */
  reset?: boolean;
  /** Keeps the buttons in sight, beside these figures. */
  bar?: BarSource;
}

/** Filters, figures, a chart and a table, from one definition. */
export interface ReportBlockSource extends CommonSource {
  /** Its file's name in `schemas/reports`. */
  name: string;
}

/** Blocks side by side. On a phone they stack. */
export interface GridSource extends CommonSource {
  /**
   * By default, 2.
   * @asType integer
   * @minimum 1
   */
  columns?: number;
  /** The blocks. */
  body: BlockSource[];
}

export interface PaneSource extends Guarded {
  /** The tab's or step's name. */
  title: TextSource;
  /** Its blocks. */
  body: BlockSource[];
}

export interface PanesSource extends CommonSource {
  /** The panes, by the name that each has in the URL. */
  panes: Record<string, PaneSource>;
}

/** A block that the application registers. */
export interface CustomSource extends RecordSource {
  /** One of the `blocks` in `rattan.yaml`. */
  name: string;
  /** Values to hand it, each from an expression. */
  values?: BindingsSource;
  /** Fixed options to hand it. */
  settings?: Record<string, Json>;
}

/**
 * One block: its kind, and under that its options.
 * @minProperties 1
 * @maxProperties 1
 */
export interface BlockSource {
  /** Asks for an operation's input, and sends it. */
  form?: FormSource;
  /** Rows from a call, as a table. On a phone they become cards. */
  list?: ListSource;
  /** A list that is drawn as cards at every width. */
  cards?: ListSource;
  /** One record's values, each with its label. */
  detail?: DetailSource;
  /** A few large figures. */
  stats?: StatsSource;
  /** A few rows that are already at hand, with totals under them. */
  table?: TableBlockSource;
  /** Lines or tiles that each lead somewhere. */
  links?: LinksSource;
  /** Words. A text key alone is enough. */
  text?: string | TextBlockSource;
  /** A row of buttons. */
  actions?: ActionSource[] | RecordSource;
  /** Bars or lines. */
  chart?: ChartSource;
  /** A tree of cards, which pans, zooms and opens on demand. */
  diagram?: DiagramSource;
  /** Filters, figures, a chart and a table, from a file in `schemas/reports`. */
  report?: ReportBlockSource;
  /** Blocks side by side. */
  grid?: GridSource;
  /** Panes, one at a time, in any order. */
  tabs?: PanesSource;
  /** Panes, one at a time, with buttons to go forward and back. */
  steps?: PanesSource;
  /** The viewer's language, night mode and theme colour, and a button that clears the cache. */
  preferences?: CommonSource;
  /** A block that the application registers. */
  custom?: CustomSource;
}
