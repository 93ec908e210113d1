import path from 'node:path';
import { Unreadable } from '../Sheet.ts';
import { CellText } from './CellText.ts';
import { DateStyles } from './DateStyles.ts';
import { openParts, type PartReader, type ReadPart } from './openParts.ts';
import { readGrid } from './readGrid.ts';

/** A workbook counts its days from 1900, or if an old Mac made it, from 1904. */
const UNIX_EPOCH = { from1900: 25_569, from1904: 24_107 };

/**
 * Each sheet of an xlsx file, with every cell as text. read-excel-file holds a sheet's XML whole,
 * which for the largest import takes more memory than all the rest of it.
 */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  try {
    const readPart = await openParts(bytes);
    const partsOf = await listParts(readPart);
    const strings: string[] = [];
    const shared = { strings, dateStyles: new DateStyles(), unixEpoch: await readEpoch(readPart) };
    for (const name of partsOf('styles')) await readPart(name, shared.dateStyles);
    for (const name of partsOf('sharedStrings')) await readPart(name, readStrings(strings));

    const grids: string[][][] = [];
    for (const name of partsOf('worksheet')) {
      const grid: string[][] = [];
      await readPart(name, readGrid(grid, shared));
      grids.push(grid);
    }
    return grids;
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('errors.notASheet');
  }
}

/** Gives a way to find the names of the parts of one type. */
async function listParts(readPart: ReadPart): Promise<(type: string) => string[]> {
  const parts: { type: string; name: string }[] = [];
  await readPart('xl/_rels/workbook.xml.rels', {
    open(tag, attribute) {
      if (tag !== 'Relationship') return;
      const name = path.posix.resolve('/xl', attribute('Target') ?? '').slice(1);
      parts.push({ type: path.posix.basename(attribute('Type') ?? ''), name });
    },
  });
  return (wanted) => parts.filter(({ type }) => type === wanted).map(({ name }) => name);
}

async function readEpoch(readPart: ReadPart): Promise<number> {
  let epoch = UNIX_EPOCH.from1900;
  await readPart('xl/workbook.xml', {
    open(tag, attribute) {
      if (tag === 'workbookPr' && ['1', 'true'].includes(attribute('date1904') ?? ''))
        epoch = UNIX_EPOCH.from1904;
    },
  });
  return epoch;
}

function readStrings(strings: string[]): PartReader {
  const content = new CellText();
  return {
    open: (tag) => content.open(tag),
    text: (text) => content.add(text),
    close(tag) {
      content.close(tag);
      if (tag === 'si') strings.push(content.take());
    },
  };
}
