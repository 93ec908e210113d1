import { isExportable } from '../../../contract/export/createSheet.ts';
import { CSV_TYPE, csvText } from '../../../contract/export/csv.ts';
import { todayIn } from '../../../contract/text/dates.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Input } from '../../data/encodeInput.ts';
import { saveDownload, saveFile } from '../../data/saveDownload.ts';
import type { Runtime } from '../../runtime/Runtime.ts';
import { sortInput, styleOf } from '../listRequest.ts';
import { loadRows, type Rows } from '../loadRows.ts';
import { flattenNodes, toNodes } from '../rows/toNodes.ts';
import type { List } from '../useList.ts';
import { exporterOf } from './exporterOf.ts';
import { loadAllRows } from './loadAllRows.ts';
import { loadSheet } from './loadSheet.ts';

export interface ExportOrder {
  /** A list with no exporter can only give `csv`. */
  format: 'xlsx' | 'csv';
  /** What the file is called, unless the server names it. */
  title: string;
  signal: AbortSignal;
  onProgress: (loaded: number) => void;
}

/** Saves every matching row, in the order and with the columns that are on screen. */
export async function exportRows(runtime: Runtime, list: List, order: ExportOrder): Promise<void> {
  const { format, title, signal } = order;
  const { operation } = list.source;
  const exporter = exporterOf(list);
  const columns = list.grid.columns.filter(isExportable);
  const name = `${title} ${todayIn(runtime.site.timeZone)}.${format}`;

  if (exporter) {
    const input = { ...list.input, ...sortInput(styleOf(operation).sorting, list.state.sort) };
    const isInUrl = exporter.operation.parameters.some((one) => one.name === 'input');
    const request: Input = {
      ...exporter.input,
      format,
      columns: columns.map((column) => column.name),
      input: isInUrl ? stringifyJson(input) : input,
    };
    saveDownload(
      await runtime.api.call(exporter.operation, request, { signal, quiet: true }),
      name,
    );
    return;
  }

  const sheet = await loadSheet(runtime, columns);
  const { rows, summary } = await matchingRows(runtime, list, order);
  const totals = sheet.summary(summary);
  const text = csvText([sheet.header, ...rows.map(sheet.row), ...(totals ? [totals] : [])]);
  signal.throwIfAborted();
  saveFile(new Blob([text], { type: CSV_TYPE }), name);
}

async function matchingRows(
  { translator }: Runtime,
  { source, block, input = {}, state, page, query }: List,
  { signal, onProgress }: ExportOrder,
): Promise<Pick<Rows, 'rows' | 'summary'>> {
  const { api, operation } = source;
  if (styleOf(operation).paging.by === 'none') {
    return { rows: flattenNodes(page.held), summary: query.loaded?.summary };
  }
  // The page size on screen is the one that this server is known to take.
  const { pageSize, sort } = state;
  const { rows, summary } = await loadAllRows({
    load: (at) =>
      loadRows(
        { api, translator },
        operation,
        input,
        { pageSize, sort, ...at },
        { signal, quiet: true },
      ),
    onProgress,
    translate: (key, values) => translator.t(key, values),
  });
  return { rows: flattenNodes(toNodes(rows, block)), summary };
}
