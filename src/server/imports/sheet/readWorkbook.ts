import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { MEGABYTE } from '../../operations/Upload.ts';
import { Unreadable } from './Sheet.ts';

const MOST_UNZIPPED = 200;
const ERROR_TYPE = /\st=(["'])e\1/g;

/** Each sheet of an xlsx file, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  try {
    const archive = hasErrorCells(bytes) ? withErrorsAsText(bytes) : bytes;
    const sheets = await readXlsx(Buffer.from(archive), { parseNumber: plainNumber });
    return sheets.map(({ data }) => data.map((cells) => cells.map(textOf)));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('errors.notASheet');
  }
}

function hasErrorCells(bytes: Uint8Array): boolean {
  let [has, tail] = [false, ''];
  unpack(bytes, (_, piece) => {
    const text = tail + Buffer.from(piece).toString('latin1');
    has ||= text.search(ERROR_TYPE) >= 0;
    tail = text.slice(-6);
  });
  return has;
}

/** The library reads a failed formula as an empty cell. As text, #N/A can be named as a problem. */
function withErrorsAsText(bytes: Uint8Array): Uint8Array {
  const parts = new Map<string, Uint8Array[]>();
  unpack(bytes, (name, piece) => parts.get(name)?.push(piece) ?? parts.set(name, [piece]));
  const mended = [...parts].map(([name, pieces]) => {
    const part = Buffer.concat(pieces);
    if (!name.includes('worksheets/')) return [name, part] as const;
    return [
      name,
      Buffer.from(part.toString('latin1').replace(ERROR_TYPE, ' t="str"'), 'latin1'),
    ] as const;
  });
  return zipSync(Object.fromEntries(mended), { level: 1 });
}

/** An archive can lie about its size, so this unpacks it piece by piece, and refuses a huge one. */
function unpack(bytes: Uint8Array, take: (name: string, piece: Uint8Array) => unknown): void {
  let size = 0;
  const archive = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      take(file.name, chunk);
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
