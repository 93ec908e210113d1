import { Readable } from 'node:stream';
import { textCell } from '../../../contract/export/Cell.ts';
import { writeXlsx, XLSX_TYPE } from '../../exports/xlsx/writeXlsx.ts';
import type { Call } from '../../operations/Call.ts';
import { Download } from '../../operations/Download.ts';
import type { Column } from './Sheet.ts';

/** A workbook with the headers alone, in the caller's language. Example rows would get imported. */
export function sheetTemplate(
  { translate }: Pick<Call, 'translate'>,
  title: string,
  columns: Record<string, Column>,
): Download {
  const cells = Object.values(columns).map(({ label }) => textCell(translate(label)));
  const content = writeXlsx(title, Readable.from([[{ cells, isBold: true }]]));
  return new Download({ name: `${title}.xlsx`, mediaType: XLSX_TYPE, content });
}
