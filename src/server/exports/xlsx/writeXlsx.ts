import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Line } from '../readLines.ts';
import { sheetXml } from './sheetXml.ts';
import { PROLOG, SHEET_PART, workbookParts } from './workbookParts.ts';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A workbook of one sheet, whose first line is its header. A batch is read when there is room for it. */
export function writeXlsx(title: string, batches: AsyncIterable<Line[]>): Readable {
  const sheet = Readable.from(sheetXml(batches), { objectMode: false });
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(workbookParts(title))) {
    zip.addBuffer(Buffer.from(PROLOG + xml), path);
  }
  zip.addReadStream(sheet, SHEET_PART);
  zip.end();

  // The archiver passes on neither a failure of its source nor the leaving of its reader.
  const file = zip.outputStream.pipe(new PassThrough());
  sheet.on('error', (error) => file.destroy(error));
  zip.on('error', (error: Error) => file.destroy(error));
  return file.on('close', () => sheet.destroy());
}
