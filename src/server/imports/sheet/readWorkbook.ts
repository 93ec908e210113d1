import { Unzip, UnzipInflate } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { MEGABYTE } from '../../operations/Upload.ts';
import { Unreadable } from './Sheet.ts';

const MOST_UNZIPPED = 200;

/** Each sheet of an xlsx file, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  try {
    refuseIfHuge(bytes);
    const sheets = await readXlsx(Buffer.from(bytes), { parseNumber: plainNumber });
    return sheets.map(({ data }) => data.map((cells) => cells.map(textOf)));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('errors.notASheet');
  }
}

/** An archive can lie about its size, so this unpacks it piece by piece and keeps nothing. */
function refuseIfHuge(bytes: Uint8Array): void {
  let size = 0;
  const archive = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  const piece = 16_384;
  for (let at = 0; at < bytes.length; at += piece) {
    archive.push(bytes.subarray(at, at + piece), at + piece >= bytes.length);
    if (size > MOST_UNZIPPED * MEGABYTE)
      throw new Unreadable('errors.unzipsTooLarge', { limit: MOST_UNZIPPED });
  }
}

/** A spreadsheet shows fifteen digits, and stores 0.1 + 0.2 with a stray seventeenth. */
function plainNumber(stored: string): string {
  const number = Number(stored);
  return Math.abs(number) >= 1e15 ? number.toExponential() : String(Number(number.toPrecision(15)));
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    // A date cell has no zone, and is read as UTC. Its time is a fraction that can fall just short.
    const wall = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
    return wall.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  }
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
