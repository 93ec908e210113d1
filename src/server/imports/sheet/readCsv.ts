import { CsvError, parse, type Options } from 'csv-parse/sync';
import { decodeText } from './decodeText.ts';
import { findHeader, HEADER_WITHIN, type Vocabulary } from './findHeader.ts';
import { MOST_ROWS, Unreadable } from './Sheet.ts';

const DELIMITERS = [',', ';', '\t', '|', '，'];
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Room for a blank line after each row, and for the empty rows that a spreadsheet leaves below. */
const MOST_LINES = 11 * MOST_ROWS;
/** Room for a title, and for the header to be repeated. Past it, the rest need not be read. */
const MOST_FILLED = HEADER_WITHIN + 2 * MOST_ROWS;

/** Reads delimited text, in the encoding and with the delimiter that make the most of its header. */
export function readCsv(
  bytes: Uint8Array,
  vocabulary: Vocabulary,
): { grid: string[][]; encoding: string | undefined } {
  const ways = decodeText(bytes).flatMap((reading) =>
    DELIMITERS.map((delimiter) => ({
      ...reading,
      delimiter,
      score: scoreOf(reading.text, delimiter, vocabulary),
    })),
  );
  const highest = Math.max(...ways.map(({ score }) => score));
  const best = ways.filter(({ score }) => score === highest);
  const way = best.length === 1 ? best[0] : best.find(({ isLikely }) => isLikely);
  if (highest === 0 && /\p{Cc}(?<![\t\r\n])/u.test(best[0]?.text.slice(0, 2000) ?? '')) {
    throw new Unreadable('errors.notASheet');
  }
  if (highest === 0) return { grid: [], encoding: undefined };
  if (!way) throw new Unreadable('errors.unknownEncoding');

  let [rowsRead, filled] = [0, 0];
  try {
    const grid = parse(way.text, {
      ...LENIENT,
      delimiter: way.delimiter,
      on_record(record: string[]) {
        if (record.some(Boolean)) filled += 1;
        if ((rowsRead += 1) > MOST_LINES || filled > MOST_FILLED)
          throw new Unreadable('errors.tooManyRows', { limit: MOST_ROWS });
        return record;
      },
    });
    return { grid, encoding: way.encoding };
  } catch (error) {
    throw error instanceof CsvError
      ? new Unreadable('errors.brokenQuotes', { row: rowsRead + 1 })
      : error;
  }
}

function scoreOf(text: string, delimiter: string, vocabulary: Vocabulary): number {
  const top = parse(text.slice(0, 100_000), {
    ...LENIENT,
    delimiter,
    to: HEADER_WITHIN,
    skip_records_with_error: true,
  });
  return findHeader(top, vocabulary).score;
}
