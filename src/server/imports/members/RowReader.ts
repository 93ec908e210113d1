import type { Hundredths } from '../../../contract/amount.ts';
import type { JsonObject } from '../../../contract/json.ts';
import type { TextKey } from '../../../contract/page/basics.ts';
import { compact } from '../../../contract/text/compact.ts';
import { faultOf, type Judged } from '../../text/faultOf.ts';
import type { Day } from '../../time/days.ts';
import { headerKey } from '../sheet/findHeader.ts';
import { readAmount } from '../sheet/readAmount.ts';
import { readDay, type DateOrder } from '../sheet/readDay.ts';
import type { Row } from '../sheet/Sheet.ts';
import type { ColumnName } from './columns.ts';
import type { Report } from './Newcomer.ts';
import type { Words } from './readWords.ts';

const LARGEST_AMOUNT = 1_000_000_000;
const EARLIEST_DAY = '1970-01-01';

/** What people and programs write for "nothing". */
const NOTHING = /^(\p{Pd}+|n\/?a|nan|null|nil|none|\\n|无|無|なし)$/iu;

/** A figure that a program failed to work out. Taken for nothing, it would wipe a balance. */
const NOT_KNOWN = /^(n\/?a|nan)$/i;
const FORMULA_ERROR = /^#(N\/A|[A-Z/0]{3,7}[!?])$/;

/** What holds for the file as a whole. */
export interface Habits {
  dateOrder: DateOrder | undefined;
  decimalCommas: boolean;
  today: Day;
}

/** Reads one row's cells. Each method gives undefined for an empty cell, and for one that it reports. */
export class RowReader {
  readonly #row: Row<ColumnName>;
  readonly #habits: Habits;
  readonly #report: Report;
  readonly #refused = new Set<ColumnName>();

  constructor(row: Row<ColumnName>, habits: Habits, report: Report) {
    this.#row = row;
    this.#habits = habits;
    this.#report = report;
  }

  /** In any column, since #N/A would pass for a name. */
  refuseFormulaErrors(): void {
    for (const [column, text] of Object.entries(this.#row.cells)) {
      if (FORMULA_ERROR.test(text))
        this.refuse(column as ColumnName, 'imports.problem.formulaError');
    }
  }

  /** Only a cell's first problem is told. */
  refuse(column: ColumnName, message: TextKey, values?: JsonObject): undefined {
    if (this.#refused.has(column)) return undefined;
    this.#refused.add(column);
    this.#report({ row: this.#row.number, column, message, values });
    return undefined;
  }

  text(column: ColumnName): string | undefined {
    const text = this.#row.cells[column];
    // Nan and Na are names.
    return text && column !== 'name' && NOTHING.test(text) ? undefined : text;
  }

  /** A value that the contract's own schema accepts, as a form's would have to be. */
  judged(
    column: ColumnName,
    schema: Judged,
    value = this.text(column),
    parent?: object,
  ): string | undefined {
    if (value === undefined) return undefined;
    const fault = faultOf(schema, value, parent);
    return fault ? this.refuse(column, fault) : value;
  }

  /** Digits that a spreadsheet may have taken for a number. `length` restores their leading zeros. */
  code(column: ColumnName, length = 0): string | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    if (/^\d[.,]\d+e\+?\d+$/i.test(text)) return this.refuse(column, 'imports.problem.digitsLost');
    const code = compact(text).replace(/^(\+?\d+)[.,]0+$/, '$1');
    // A year and a month lose three zeros at most, and a postcode one.
    const couldLose = Math.floor(length / 4);
    return /^[1-9]\d*$/.test(code) && code.length >= length - couldLose
      ? code.padStart(length, '0')
      : code;
  }

  word<Value extends string>(
    column: ColumnName,
    { meanings, offered }: Words<Value>,
  ): Value | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    return (
      meanings.get(headerKey(text)) ??
      this.refuse(column, 'imports.problem.unknownWord', { offered })
    );
  }

  amount(column: ColumnName, { signed = false } = {}): Hundredths | undefined {
    if (NOT_KNOWN.test(this.#row.cells[column] ?? '')) {
      return this.refuse(column, 'imports.problem.notAnAmount');
    }
    const text = this.text(column);
    if (text === undefined) return undefined;
    const amount = readAmount(text, this.#habits.decimalCommas);
    if (amount === undefined) return this.refuse(column, 'imports.problem.notAnAmount');
    if (amount < 0n && !signed) return this.refuse(column, 'imports.problem.negative');
    const isTooLarge = (amount < 0n ? -amount : amount) > BigInt(LARGEST_AMOUNT) * 100n;
    return isTooLarge
      ? this.refuse(column, 'imports.problem.tooLarge', { limit: LARGEST_AMOUNT })
      : amount;
  }

  day(column: ColumnName): Day | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    const day = readDay(text, this.#habits.dateOrder);
    if (day === null) return this.refuse(column, 'imports.problem.ambiguousDate');
    if (day === undefined || day < EARLIEST_DAY)
      return this.refuse(column, 'imports.problem.notADate');
    return day > this.#habits.today ? this.refuse(column, 'imports.problem.futureDate') : day;
  }
}
