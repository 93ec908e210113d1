import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createSheet } from '../../contract/export/createSheet.ts';
import { CSV_START, CSV_TYPE, csvLine } from '../../contract/export/csv.ts';
import { withSnapshot, type Step } from '../db/withSnapshot.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import { Download } from '../operations/Download.ts';
import type { Model } from '../operations/Handler.ts';
import { limitAtOnce } from '../operations/limitAtOnce.ts';
import { optionsOf } from '../system/optionsOf.ts';
import { dayOf } from '../time/days.ts';
import { chooseColumns } from './chooseColumns.ts';
import type { ListSource } from './ListSource.ts';
import { readLines, type Line } from './readLines.ts';
import { writeXlsx, XLSX_TYPE } from './xlsx/writeXlsx.ts';

/** As long as the browser waits for it. */
const DEADLINE = 400_000;

/** On PostgreSQL each export keeps one of the pool's ten connections, and other calls need theirs. */
const admit = limitAtOnce({ forOneUser: 2, forAll: 5, refusal: 'errors.exportsBusy' });

export interface ExportRequest extends ListSource {
  /** Names the file and its sheet. */
  title: string;
  input: Record<string, unknown>;
  format?: Model<'ExportFormat'> | undefined;
  columns?: string[] | undefined;
}

/**
 * Streams all of a list's matching rows as a file. It settles once the first page has been read,
 * so a refusal comes before any byte. From then on, rows are read only as fast as they are taken.
 */
export function exportRows(call: Call, request: ExportRequest): Promise<Download> {
  const { title, format = 'xlsx' } = request;
  const caller = callerOf(call);
  const sheet = createSheet(chooseColumns(request.list.columns, request.columns, caller), {
    translate: call.translate,
    dictionary: (name) => optionsOf(call, name),
    timeZone: call.project.settings.timeZone,
  });
  const name = `${title} ${dayOf(call.now)}.${format}`;

  return new Promise((resolve, reject) => {
    async function write(step: Step): Promise<void> {
      const rest = readLines(call, step, request, sheet);
      try {
        const batches = resume(await rest.next(), rest);
        await writeLog(call, 'exported', title, { format });
        const file = format === 'csv' ? writeCsv(batches) : writeXlsx(title, batches);
        const content = new PassThrough();
        resolve(
          new Download({ name, mediaType: format === 'csv' ? CSV_TYPE : XLSX_TYPE, content }),
        );
        await pipeline(file, content, { signal: AbortSignal.timeout(DEADLINE) });
      } finally {
        // This waits for a page that is being read, which must not outlast its snapshot.
        await rest.return();
      }
    }
    // A failure after the first page reaches the caller through the stream.
    admit(call, () => withSnapshot(call.db, write)).catch(reject);
  });
}

async function* resume<Item>(
  first: IteratorResult<Item>,
  rest: AsyncIterable<Item>,
): AsyncGenerator<Item> {
  if (!first.done) yield first.value;
  yield* rest;
}

function writeCsv(batches: AsyncIterable<Line[]>): Readable {
  async function* text(): AsyncGenerator<string> {
    yield CSV_START;
    for await (const lines of batches) yield lines.map(({ cells }) => csvLine(cells)).join('');
  }
  return Readable.from(text(), { objectMode: false });
}
