import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { CallError } from '../../data/CallError.ts';
import type { Position } from '../listRequest.ts';
import type { Rows } from '../loadRows.ts';

/** The browser holds them all at once. */
export const MOST_ROWS = 100_000;

export interface Walk {
  load: (position: Position) => Promise<Rows>;
  onProgress: (loaded: number) => void;
  translate: (key: string, values: Record<string, number>) => string;
}

/** Pages through a whole list. It throws rather than give only some of the rows. */
export async function loadAllRows({
  load,
  onProgress,
  translate,
}: Walk): Promise<Pick<Rows, 'rows' | 'summary'>> {
  const rows: unknown[] = [];
  const refuse = (key: string): CallError =>
    new CallError('refused', translate(key, { limit: MOST_ROWS }));
  let summary: unknown;
  let before: string | undefined;

  for (let at: Position | undefined = { page: 1 }; at;) {
    const loaded: Rows = await load(at);
    if (Math.max(loaded.total ?? 0, rows.length + loaded.rows.length, at.page) > MOST_ROWS) {
      throw refuse('list.export.tooMany');
    }
    // With no total to go by, a server that answers every later page with its last would never end.
    const content = stringifyJson(loaded.rows);
    const isCounted = loaded.total !== undefined || at.cursor !== undefined;
    if (content === before && !isCounted) break;

    before = content;
    summary ??= loaded.summary;
    for (const row of loaded.rows) rows.push(row);
    onProgress(rows.length);
    at = loaded.next;
  }
  return { rows, summary };
}
