import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { onLeave } from '../onLeave.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { toggle, withChosen } from './Choice.ts';
import './choice.css';
import { OptionsStatus } from './OptionsStatus.tsx';
import { useChoices } from './useChoices.ts';

/** With a label of more characters than this, each option gets a frame. */
const LONG_LABEL = 12;

/** For `radio` and `checkboxes`: every option in view. */
export function ChoiceGroupWidget(props: WidgetProps): ReactNode {
  const { id, labelId, field, value, onChange, disabled, required, invalid } = props;
  const { t } = useTranslation();
  const options = useChoices(props);
  const isRadio = field.widget === 'radio';
  const shown = withChosen(options.choices, options.chosen);
  const chosenKeys = new Set(options.chosen.map(({ key }) => key));

  function clear(): void {
    onChange(undefined);
    // The button is about to go, and would take the focus with it.
    document.getElementById(id)?.focus();
  }

  return (
    <div className="rt-choices" onBlur={onLeave(props.onBlur)}>
      <div
        role={isRadio ? 'radiogroup' : 'group'}
        data-long={(isRadio && shown.some(({ label }) => label.length > LONG_LABEL)) || undefined}
        aria-labelledby={labelId}
        aria-describedby={props.describedBy}
        {...(isRadio && { 'aria-required': required, 'aria-invalid': invalid || undefined })}
      >
        {shown.map((choice, index) => (
          <label key={choice.key}>
            <input
              type={isRadio ? 'radio' : 'checkbox'}
              className="rt-check"
              id={index === 0 ? id : undefined}
              name={id}
              checked={chosenKeys.has(choice.key)}
              disabled={disabled}
              aria-invalid={(!isRadio && invalid) || undefined}
              onChange={() => onChange(isRadio ? choice.value : toggle(value, choice))}
            />
            {choice.label}
          </label>
        ))}
        {shown.length === 0 && !options.error && (
          <span>{options.isLoading ? t('ui.loading') : t('widgets.options.empty')}</span>
        )}
      </div>
      {isRadio && chosenKeys.size > 0 && !required && !disabled && (
        <Button
          inline
          look="quiet"
          label={t('widgets.clear')}
          aria-describedby={labelId}
          onClick={clear}
        />
      )}
      <OptionsStatus options={options} />
    </div>
  );
}
