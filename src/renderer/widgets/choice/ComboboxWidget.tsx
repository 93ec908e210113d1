import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Chip } from '../Chip.tsx';
import { controlProps } from '../controlProps.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { toggle } from './Choice.ts';
import './combobox.css';
import { OptionList } from './OptionList.tsx';
import { useCombobox } from './useCombobox.ts';

/** For `search` and `multiSelect`. */
export function ComboboxWidget(props: WidgetProps): ReactNode {
  const { id, labelId, field, value, onChange, disabled } = props;
  const { t } = useTranslation();
  const box = useCombobox(props);
  const { popup, chosen, isMultiple, active } = box;
  const input = useRef<HTMLInputElement>(null);
  const listId = `${id}-options`;
  const isSearch = field.widget === 'search';
  const hint =
    usePlaceholder(field) ?? (isSearch ? t('widgets.options.search') : t('widgets.choose'));

  function open(): void {
    if (disabled || popup.isOpen) return;
    input.current?.focus();
    // What she types next replaces the chosen label.
    input.current?.select();
    popup.open();
  }

  return (
    <div className="rt-box rt-combobox" {...popup.holder}>
      <div className="rt-chips">
        {isMultiple &&
          chosen.map((choice) => (
            <Chip
              key={choice.key}
              label={choice.label}
              inputId={id}
              disabled={disabled}
              onRemove={() => onChange(toggle(value, choice))}
            />
          ))}
        <input
          ref={input}
          type="text"
          role="combobox"
          autoComplete="off"
          placeholder={chosen.length > 0 ? undefined : hint}
          aria-autocomplete="list"
          aria-expanded={popup.isOpen}
          aria-controls={popup.isOpen ? listId : undefined}
          aria-activedescendant={popup.isOpen && active >= 0 ? `${listId}-${active}` : undefined}
          onClick={open}
          {...controlProps(props)}
          {...box.input}
          onBlur={popup.close}
        />
      </div>
      {!isMultiple && chosen.length > 0 && !disabled && (
        <Button
          iconOnly
          look="quiet"
          icon="times"
          label={t('widgets.clear')}
          aria-describedby={labelId}
          onClick={() => {
            input.current?.focus();
            box.clear();
          }}
        />
      )}
      <span
        className="rt-combobox-sign"
        onMouseDown={(event) => event.preventDefault()}
        onClick={popup.isOpen ? popup.close : open}
      >
        <Icon name={isSearch ? 'search' : 'chevron-down'} />
      </span>
      {popup.isOpen && <OptionList id={listId} labelId={labelId} box={box} />}
    </div>
  );
}
