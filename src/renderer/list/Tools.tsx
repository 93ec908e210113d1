import { useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { loadChunk } from '../page/loadChunk.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { Button } from '../ui/Button.tsx';
import { describeError } from '../ui/describeError.ts';
import { useIsPhone } from '../ui/useIsPhone.ts';
import { useCopyRows } from './export/useCopyRows.ts';
import type { List } from './useList.ts';

type Dialog = ComponentType<{ list: List; close: () => void }>;

const loadExport = async (): Promise<Dialog> =>
  (await import('./export/ExportDialog.tsx')).ExportDialog;
const loadSettings = async (): Promise<Dialog> =>
  (await import('./columns/SettingsDialog.tsx')).SettingsDialog;

/** The buttons that every list has: refresh, copy, export and its settings. */
export function Tools({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const copyRows = useCopyRows(list);
  const { toasts } = useRuntime();
  const [dialog, setDialog] = useState<{ View: Dialog }>();
  const { block, grid, query, selection } = list;
  const { isAllExpanded } = grid;
  const hasRows = grid.lines.length > 0;
  const quiet = { look: 'quiet', iconOnly: true } as const;

  function open(load: () => Promise<Dialog>): void {
    loadChunk(load).then(
      (View) => setDialog({ View }),
      (error: unknown) => toasts.show('danger', describeError(error, t)),
    );
  }

  return (
    <div className="rt-list-tools">
      {isAllExpanded !== undefined && (
        <Button
          {...quiet}
          label={t(isAllExpanded ? 'list.collapseAll' : 'list.expandAll')}
          icon={isAllExpanded ? 'angle-double-up' : 'angle-double-down'}
          onClick={() => grid.expandAll(!isAllExpanded)}
        />
      )}
      <Button
        {...quiet}
        label={t('list.refresh')}
        icon="refresh"
        busy={query.isFetching}
        disabled={!list.input}
        onClick={query.refresh}
      />
      {block.export && !isPhone && (
        <Button
          {...quiet}
          label={t(selection.rows.length > 0 ? 'list.copySelected' : 'list.copyPage')}
          icon="copy"
          disabled={!hasRows}
          onClick={copyRows}
        />
      )}
      {block.export && (
        <Button
          {...quiet}
          label={t('list.export.open')}
          icon="download"
          disabled={!hasRows}
          onClick={() => open(loadExport)}
        />
      )}
      {block.look === 'table' && (
        <Button
          {...quiet}
          label={t('list.settings.title')}
          icon="cog"
          disabled={list.allColumns.length === 0}
          onClick={() => open(loadSettings)}
        />
      )}
      {dialog && <dialog.View list={list} close={() => setDialog(undefined)} />}
    </div>
  );
}
