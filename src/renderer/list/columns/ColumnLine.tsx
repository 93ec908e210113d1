import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { SelectControl } from '../../widgets/SelectControl.tsx';
import { WIDTHS, withColumnMoved, withSetting, type ColumnSetting, type Layout } from './layout.ts';

interface Props {
  label: string;
  setting: ColumnSetting;
  layout: Layout;
  onChange: (layout: Layout) => void;
  /** Cards have no widths and no pins. */
  isTable: boolean;
}

/** One column in the settings. */
export function ColumnLine({ label, setting, layout, onChange, isTable }: Props): ReactNode {
  const { t } = useTranslation();
  const { name, isShown, width, pin } = setting;
  const index = layout.columns.indexOf(setting);
  const isLastShown = isShown && layout.columns.filter((one) => one.isShown).length === 1;
  const set = (change: Partial<ColumnSetting>): void => onChange(withSetting(layout, name, change));

  function mover(text: string, icon: string, to: number): ReactNode {
    const isPossible = to >= 0 && to < layout.columns.length;
    function move({ currentTarget }: MouseEvent<HTMLElement>): void {
      // An element that is moved loses the focus, and she may want to move it further.
      flushSync(() => onChange(withColumnMoved(layout, name, to)));
      currentTarget.focus();
    }
    const state = isPossible ? { onClick: move } : { 'aria-disabled': true };
    return <Button look="quiet" iconOnly label={text} icon={icon} {...state} />;
  }

  return (
    <div className="rt-settings-column" role="group" aria-label={label}>
      <label>
        <input
          type="checkbox"
          className="rt-check"
          checked={isShown}
          disabled={isLastShown}
          onChange={({ target }) => set({ isShown: target.checked })}
        />
        {label}
      </label>
      {isTable && (
        <>
          <input
            type="number"
            className="rt-input"
            aria-label={t('list.settings.width')}
            title={t('list.settings.width')}
            placeholder={t('list.settings.autoWidth')}
            min={WIDTHS.least}
            max={WIDTHS.most}
            value={width ?? ''}
            onChange={({ target }) => set({ width: Number(target.value) || undefined })}
          />
          <SelectControl
            label={t('list.settings.pin')}
            options={[
              { value: 'none', label: t('list.settings.pinNone') },
              { value: 'start', label: t('list.settings.pinStart') },
              { value: 'end', label: t('list.settings.pinEnd') },
            ]}
            value={pin ?? 'none'}
            onChange={(side) => set({ pin: side === 'none' ? undefined : side })}
          />
        </>
      )}
      {mover(t('list.settings.moveUp'), 'arrow-up', index - 1)}
      {mover(t('list.settings.moveDown'), 'arrow-down', index + 1)}
    </div>
  );
}
