import type { Cell } from '../../../contract/export/Cell.ts';
import { cellText } from '../../../contract/export/cellText.ts';
import type { Column } from '../../../contract/page/display.ts';
import type { Runtime } from '../../runtime/Runtime.ts';
import { loadSheet } from './loadSheet.ts';

/** A quote counts too, as a spreadsheet drops it when it pastes. */
const FORMULA = /^(?=[\s"]*[=+\-@＝＋－＠]|")/u;

/** Rows under their headings, with tabs between the cells: what a spreadsheet pastes as a table. */
export async function rowsAsText(
  runtime: Runtime,
  columns: readonly Column[],
  rows: readonly unknown[],
): Promise<string> {
  const sheet = await loadSheet(runtime, columns);
  return [sheet.header, ...rows.map(sheet.row)]
    .map((cells) => cells.map(pastedText).join('\t'))
    .join('\n');
}

function pastedText(cell: Cell): string {
  if (cell.type !== 'text') return cellText(cell);
  return cell.value.replace(/\p{Cc}+/gu, ' ').replace(FORMULA, "'");
}
