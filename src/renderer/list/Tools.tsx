import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../page/Boundary.tsx';
import { onDemand } from '../page/onDemand.ts';
import { Button } from '../ui/Button.tsx';
import { useIsPhone } from '../ui/useIsPhone.ts';
import { useCopyRows } from './export/useCopyRows.ts';
import type { List } from './useList.ts';

const dialogs = {
  export: onDemand(async () => (await import('./export/ExportDialog.tsx')).ExportDialog),
  settings: onDemand(async () => (await import('./columns/SettingsDialog.tsx')).SettingsDialog),
};

/** The buttons that every list has: refresh, copy, export and its settings. */
export function Tools({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const copyRows = useCopyRows(list);
  const [open, setOpen] = useState<keyof typeof dialogs>();
  const { block, grid, query, selection } = list;
  const { isAllExpanded } = grid;
  const Dialog = open && dialogs[open];
  const hasRows = grid.lines.length > 0;
  const quiet = { look: 'quiet', iconOnly: true } as const;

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
          onClick={() => setOpen('export')}
        />
      )}
      {block.look === 'table' && (
        <Button
          {...quiet}
          label={t('list.settings.title')}
          icon="cog"
          disabled={list.allColumns.length === 0}
          onClick={() => setOpen('settings')}
        />
      )}
      {Dialog && (
        <Boundary key={open}>
          <Suspense>
            <Dialog list={list} close={() => setOpen(undefined)} />
          </Suspense>
        </Boundary>
      )}
    </div>
  );
}
