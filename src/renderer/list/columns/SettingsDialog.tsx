import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '../../overlay/Modal.tsx';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { useIsTable } from '../useIsTable.ts';
import type { List } from '../useList.ts';
import { ColumnLine } from './ColumnLine.tsx';
import { DENSITIES, layoutOf } from './layout.ts';
import './settings.css';

const DENSITY_LABELS = {
  large: 'list.settings.large',
  default: 'list.settings.default',
  small: 'list.settings.small',
};

/** Lets a person choose a table's density, and show, order, size and pin its columns. */
export function SettingsDialog({ list, close }: { list: List; close: () => void }): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useRuntime();
  const isTable = useIsTable(list.block);
  const densityName = useId();
  const [layout, setLayout] = useState(list.layout);

  function save(): void {
    if (list.save(layoutOf(list.allColumns, layout)))
      toasts.show('success', t('list.settings.saved'));
    else toasts.show('danger', t('list.settings.saveFailed'));
    close();
  }
  function reset(): void {
    if (list.save(undefined)) toasts.show('success', t('list.settings.wasReset'));
    else toasts.show('danger', t('list.settings.resetFailed'));
    close();
  }

  const footer = (
    <>
      <Button className="rt-settings-reset" look="link" label={t('list.reset')} onClick={reset} />
      <Button label={t('ui.cancel')} onClick={close} />
      <Button look="primary" label={t('ui.save')} onClick={save} />
    </>
  );
  return (
    <Modal kind="dialog" title={t('list.settings.title')} onDismiss={close} footer={footer}>
      <div className="rt-stack">
        <fieldset className="rt-settings-density">
          <legend>{t('list.settings.density')}</legend>
          {DENSITIES.map((density) => (
            <label key={density}>
              <input
                type="radio"
                className="rt-check"
                name={densityName}
                checked={layout.density === density}
                onChange={() => setLayout({ ...layout, density })}
              />
              {t(DENSITY_LABELS[density])}
            </label>
          ))}
        </fieldset>
        <fieldset className="rt-settings-columns">
          <legend>{t('list.settings.columns')}</legend>
          {layout.columns.map((setting) => (
            <ColumnLine
              key={setting.name}
              label={t(list.allColumns.find(({ name }) => name === setting.name)?.label ?? '')}
              setting={setting}
              layout={layout}
              onChange={setLayout}
              isTable={isTable}
            />
          ))}
        </fieldset>
      </div>
    </Modal>
  );
}
