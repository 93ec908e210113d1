import type { JsonObject } from '../../../contract/json.ts';
import type { TextKey } from '../../../contract/page/basics.ts';
import type { ErrorKey } from '../../errors/catalogue.ts';

export const MOST_ROWS = 100_000;
export const MOST_MEGABYTES = 20;

export interface Column {
  /** The text that heads it. A file may have that in any language, or the column's own name. */
  label: TextKey;
  isRequired?: boolean;
  /** Further headers that mean it. */
  aliases?: readonly string[];
}

export interface Row<Name extends string = string> {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Trimmed. An empty cell is left out, and a workbook's date is `yyyy-MM-dd`, with any time after it. */
  cells: Partial<Record<Name, string>>;
  /** It has text beyond the last column of the header. */
  overflows?: true;
}

/** The table in a file, whatever was around it. */
export interface Sheet<Name extends string = string> {
  rows: Row<Name>[];
  /** Each column's header, as the file has it. */
  headers: Partial<Record<Name, string>>;
  /** Headers that mean no column. What stands below them is not read. */
  ignored: string[];
  /** Of a text file that is not Unicode, where it is a guess. */
  encoding?: string | undefined;
}

/** What is wrong with a row, or with one cell of it. */
export interface Problem<Name extends string = string> {
  row: number;
  column?: Name | undefined;
  message: TextKey;
  values?: JsonObject | undefined;
}

/** Why a file gives no table at all. */
export class Unreadable extends Error {
  readonly reason: { message: ErrorKey; values: JsonObject };

  constructor(message: ErrorKey, values: JsonObject = {}) {
    super(message);
    this.reason = { message, values };
  }
}
