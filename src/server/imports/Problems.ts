import type { Db } from '../db/Db.ts';
import { insertColumns } from '../db/insertColumns.ts';
import type { Problem, Sheet } from './sheet/Sheet.ts';

/** A file with more has something wrong with a whole column. */
const MOST_KEPT = 5000;
const LONGEST_QUOTE = 100;

/** Counts a sheet's problems, and keeps the first of them. */
export class Problems<Name extends string> {
  count = 0;
  readonly #sheet: Sheet<Name>;
  #kept: Problem<Name>[] = [];

  constructor(sheet: Sheet<Name>) {
    this.#sheet = sheet;
  }

  readonly report = (problem: Problem<Name>): void => {
    this.count += 1;
    if (this.#kept.length < MOST_KEPT) this.#kept.push(problem);
  };

  /** For a transaction, which may run again from its start. */
  copy(): Problems<Name> {
    const copy = new Problems(this.#sheet);
    copy.count = this.count;
    copy.#kept = [...this.#kept];
    return copy;
  }

  /** Stores each with its header and its cell, as the file has them. */
  store(db: Db, importId: number): Promise<void> {
    const { headers, rows } = this.#sheet;
    const cellsOf = new Map(rows.map(({ number, cells }) => [number, cells]));
    const quote = (text = ''): string | null =>
      [...text.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join('') || null;
    return insertColumns(db, 'importProblems', this.#kept, {
      importId: ['integer', () => importId],
      row: ['integer', ({ row }) => row],
      header: ['text', ({ column }) => column && quote(headers[column])],
      value: ['text', ({ row, column }) => column && quote(cellsOf.get(row)?.[column])],
      message: ['text', ({ message }) => message],
      placeholders: ['text', ({ values = {} }) => JSON.stringify(values)],
    });
  }
}
