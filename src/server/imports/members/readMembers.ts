import type { Call } from '../../operations/Call.ts';
import { dayOf } from '../../time/days.ts';
import { hasDecimalCommas } from '../sheet/readAmount.ts';
import { findDateOrder, type DateOrder } from '../sheet/readDay.ts';
import type { Sheet } from '../sheet/Sheet.ts';
import { AMOUNT_COLUMNS, DAY_COLUMNS, type ColumnName } from './columns.ts';
import type { Newcomer, Report } from './Newcomer.ts';
import { readNewcomer } from './readNewcomer.ts';
import { readWords } from './readWords.ts';
import { RowReader } from './RowReader.ts';

const ROWS_BETWEEN_PAUSES = 250;

export interface Reading {
  dateOrder: DateOrder | undefined;
  report: Report;
  /** Hears what share of the rows is read, and lets other calls have a turn. */
  pause: (share: number) => Promise<void>;
}

/** Reads every row of a sheet, in the way of writing dates and amounts that the whole of it shows. */
export async function readMembers(
  call: Call,
  { rows }: Sheet<ColumnName>,
  { dateOrder, report, pause }: Reading,
): Promise<Newcomer[]> {
  function* cellsOf(columns: readonly ColumnName[]): Generator<string> {
    for (const { cells } of rows)
      for (const column of columns) if (cells[column]) yield cells[column];
  }
  const habits = {
    dateOrder: dateOrder ?? findDateOrder(cellsOf(DAY_COLUMNS)),
    decimalCommas: hasDecimalCommas(cellsOf(AMOUNT_COLUMNS)),
    today: dayOf(call.now),
  };
  const words = await readWords(call);

  const newcomers: Newcomer[] = [];
  for (const row of rows) {
    if (row.overflows) report({ row: row.number, message: 'imports.problem.overflows' });
    const cells = new RowReader(row, habits, report);
    cells.refuseFormulaErrors();
    newcomers.push(readNewcomer(row.number, cells, words));
    if (newcomers.length % ROWS_BETWEEN_PAUSES === 0) await pause(newcomers.length / rows.length);
  }
  return newcomers;
}
