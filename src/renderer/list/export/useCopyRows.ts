import { useTranslation } from 'react-i18next';
import { useCopy } from '../../action/useCopy.ts';
import { loadChunk } from '../../page/loadChunk.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { describeError } from '../../ui/describeError.ts';
import type { List } from '../useList.ts';

/** Gives a function that copies the selected rows, or else those on screen, for a spreadsheet. */
export function useCopyRows({ grid, selection }: List): () => void {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const copy = useCopy();

  async function copyRows(): Promise<void> {
    const rows = selection.rows.length > 0 ? selection.rows : grid.lines.map(({ row }) => row);
    const { rowsAsText } = await loadChunk(() => import('./rowsAsText.ts'));
    await copy(await rowsAsText(runtime, grid.columns, rows));
  }
  return () =>
    void copyRows().catch((error: unknown) =>
      runtime.toasts.show('danger', describeError(error, t)),
    );
}
