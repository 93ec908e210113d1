import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isExportable } from '../../../contract/export/createSheet.ts';
import { Modal } from '../../overlay/Modal.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { List } from '../useList.ts';
import { exporterOf } from './exporterOf.ts';
import { useExport } from './useExport.ts';

/** Says what an export will hold, offers its formats, and shows how it is going. */
export function ExportDialog({ list, close }: { list: List; close: () => void }): ReactNode {
  const { t } = useTranslation();
  const { running, loaded, failure, start } = useExport(list, close);
  const hasExcel = exporterOf(list) !== undefined;
  const hasColumns = list.grid.columns.some(isExportable);
  // The total of a tree counts only its top rows.
  const total = list.block.children === undefined ? list.page.total : undefined;

  const offer = (format: 'xlsx' | 'csv', label: string, isMain: boolean): ReactNode => (
    <Button
      label={label}
      look={isMain ? 'primary' : 'plain'}
      busy={running === format}
      disabled={!hasColumns || (running !== undefined && running !== format)}
      onClick={() => start(format)}
    />
  );
  const footer = (
    <>
      <Button label={t('ui.cancel')} onClick={close} />
      {offer('csv', t('list.export.csv'), !hasExcel)}
      {hasExcel && offer('xlsx', t('list.export.xlsx'), true)}
    </>
  );

  return (
    <Modal kind="question" title={t('list.export.open')} onDismiss={close} footer={footer}>
      <div className="rt-stack">
        <p>{t(total === undefined ? 'list.export.about' : 'list.export.aboutCount', { total })}</p>
        {loaded > 0 && <p role="status">{t('list.export.progress', { loaded })}</p>}
        {!hasColumns && <Notice tone="warning">{t('list.export.noColumns')}</Notice>}
        {failure !== undefined && <Notice tone="danger">{failure}</Notice>}
      </div>
    </Modal>
  );
}
