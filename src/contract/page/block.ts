import type { Json } from '../json.ts';
import type { Schema } from '../schema.ts';
import type { Action, Step } from './action.ts';
import type { Bindings, Call, Expression, Guard, OptionDefinition, Text } from './basics.ts';
import type { TextKey, Tone } from './basics.ts';
import type { DiagramBlock } from './diagram.ts';
import type { Column, Display } from './display.ts';
import type { Operation } from './operation.ts';

export interface BlockBase extends Guard {
  /** Unique in its page, and stable while the page's layout stays the same. */
  id: string;
  title?: Text;
  /** How many of a grid's columns it takes. */
  span?: number;
}

/** A block that may load a record of its own, which it and its actions read as `data`. */
interface RecordBlock extends BlockBase {
  call?: Call;
  /** Gives the record, from the call's answer or from anything else in scope. */
  record?: Expression;
  actions: Action[];
}

export interface DetailBlock extends RecordBlock {
  type: 'detail';
  items: Display[];
  columns?: number;
}

export interface StatsBlock extends RecordBlock {
  type: 'stats';
  items: Display[];
  banner?: boolean;
}

export interface Link extends Guard {
  /** Gives rows. The link is drawn for each, and its other expressions read `row`. */
  each?: Expression;
  /** Exactly one of `text` and `value` is set. */
  text?: Text;
  value?: Expression;
  notes: Display[];
  /** While it gives 0 or nothing, the link is left out. */
  count?: Expression;
  icon?: string;
  tone?: Expression;
  open: Step[];
}

export interface LinksBlock extends RecordBlock {
  type: 'links';
  items: Link[];
  layout: 'lines' | 'tiles';
  /** Without it, a block with no link to show draws nothing. */
  empty?: Text;
}

export interface TableBlock extends RecordBlock {
  type: 'table';
  rows: Expression;
  /** These read `row`. */
  columns: (Display & Pick<Column, 'card'>)[];
  footer: Display[];
  empty?: Text;
}

export interface TextBlock extends RecordBlock {
  type: 'text';
  /** Exactly one of `text`, `value` and `code` is set. */
  text?: Text;
  value?: Expression;
  code?: string;
  markdown?: boolean;
  /** Draws it as a notice. */
  tone?: Tone;
  /** Draws it centred under this large icon, as the outcome of something. */
  icon?: string;
}

export interface ActionsBlock extends RecordBlock {
  type: 'actions';
}

export interface PreferencesBlock extends BlockBase {
  type: 'preferences';
}

export interface ChartShape {
  /** Reads `data`, and gives the rows to draw. */
  rows: Expression;
  /** These read `row`. */
  x: Display;
  series: Display[];
  kind: 'bar' | 'line';
  /** Shows one series at a time, with a selector, rather than all together. */
  indicator?: boolean;
  /** An input of the call that groups the rows, offered as a selector. */
  period?: { input: string; options: OptionDefinition[]; initial: OptionDefinition['value'] };
}

export interface ChartBlock extends BlockBase, ChartShape {
  type: 'chart';
  call: Call;
  /** These read `data`. */
  figures?: Display[];
}

export interface ListBlock extends BlockBase {
  type: 'list';
  /** `cards` draws cards at every width. A `table` turns into cards on a phone. */
  look: 'table' | 'cards';
  call: Call;
  /** An object schema whose properties each have an `x-field`. */
  filters?: Schema;
  /** Empty when the contract does not describe the rows: they are then taken from the data. */
  columns: Column[];
  /** The path that identifies a row. Without it, a row is known by its position. */
  rowKey?: string;
  sort?: { key: string; descending: boolean };
  pageSize: number;
  select?: 'single' | 'multiple';
  /** The path of a row's child rows. */
  children?: string;
  /** What a click on a row does. */
  open?: Step[];
  /** The toolbar. Its actions read `selection` and `filters`. */
  actions: Action[];
  /** These read `row`. */
  rowActions: Action[];
  export?: boolean;
  /** The conditions read `row`. The call reads the changed `rows`, and their new `value`. */
  keptSelection?: { selected: Expression; disabled?: Expression; call: Call };
  /** Stays in sight. It reads `summary`, `selection` and `filters`. */
  bar?: { figures: Display[]; actions: Action[] };
  /** How `cards` are set out, if not as tiles. */
  layout?: 'shelf' | 'lines';
  /** What an empty list says, in place of the standard text. */
  empty?: Text;
}

export interface FormSection {
  title?: Text;
  columns: number;
  /** Names of the root schema's properties. */
  fields: string[];
}

export interface FormStep {
  title?: Text;
  sections: FormSection[];
}

export interface FormBlock extends BlockBase {
  type: 'form';
  /** The operation to submit to. `with` is merged over what the person entered. */
  call?: Call;
  /** The record to edit: loaded by a call, or given by an expression. Fields read it as `data`. */
  load?: Call;
  values?: Expression;
  /**
   * The whole input. Each property that is drawn has an `x-field`; one without is sent as loaded.
   * The page's own `hide`, `required` and `rules` are merged into the contract's.
   */
  schema: Schema;
  /** The asset that holds the schema's precompiled validator. */
  validator: string;
  /** A plain form is one step of one section. */
  steps: FormStep[];
  submit: TextKey;
  /** Further buttons beside the submit button. They read `form`. */
  actions: Action[];
  /** Runs after a success, and reads `result` and `form`. */
  then: Step[];
  /** Drawn beside the fields. These blocks read `form` and `terms`. */
  aside?: Block[];
  /** Whether leaving with unsaved changes asks first. */
  guard: boolean;
  /** A success leads back to the loaded record, and not to what was sent. */
  reset?: boolean;
  /** Keeps the buttons in sight, beside figures that read `form` and `terms`. */
  bar?: { figures: Display[] };
}

/** A report, as one of the project's report files defines it. */
export interface Report {
  name: string;
  title: Text;
  list: ListBlock;
  /** These read `summary`. */
  figures: Display[];
  chart?: ChartShape;
  /** These two read `data`, the whole answer. */
  caption?: Expression;
  body?: Block[];
  operations: Record<string, Operation>;
}

export interface ReportBlock extends BlockBase {
  type: 'report';
  name: string;
  /** Set when the profile names no report service to fetch the definition from. */
  report?: Report;
}

export interface GridBlock extends BlockBase {
  type: 'grid';
  columns: number;
  body: Block[];
}

export interface Pane extends Guard {
  name: string;
  title: Text;
  body: Block[];
}

/** `tabs` open in any order; `steps` go forward and back. */
export interface PanesBlock extends BlockBase {
  type: 'tabs' | 'steps';
  panes: Pane[];
}

/** A block that the project registered. */
export interface CustomBlock extends RecordBlock {
  type: 'custom';
  name: string;
  with?: Bindings;
  settings?: Record<string, Json>;
}

export type Block =
  | DetailBlock
  | StatsBlock
  | LinksBlock
  | TableBlock
  | TextBlock
  | ActionsBlock
  | ChartBlock
  | DiagramBlock
  | ListBlock
  | FormBlock
  | ReportBlock
  | GridBlock
  | PanesBlock
  | PreferencesBlock
  | CustomBlock;
