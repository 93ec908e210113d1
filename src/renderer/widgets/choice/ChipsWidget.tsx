import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onLeave } from '../onLeave.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { withChosen, type Choice } from './Choice.ts';
import './chips.css';
import { OptionsStatus } from './OptionsStatus.tsx';
import { useChoices } from './useChoices.ts';

/** One of a few options, each a chip to tap. An optional value has a first chip for "none". */
export function ChipsWidget(props: WidgetProps): ReactNode {
  const { id, labelId, field, onChange, disabled, required, invalid, describedBy } = props;
  const { t } = useTranslation();
  const options = useChoices(props);
  const none: Choice = {
    key: '',
    value: undefined,
    label: t(field.placeholder ?? 'widgets.chips.none'),
  };
  const chips = [...(required ? [] : [none]), ...withChosen(options.choices, options.chosen)];
  const chosenKey = options.chosen[0]?.key ?? none.key;

  return (
    <>
      <div
        className="rt-option-chips"
        role="radiogroup"
        aria-labelledby={labelId}
        aria-describedby={describedBy}
        aria-required={required}
        aria-invalid={invalid || undefined}
        onBlur={onLeave(props.onBlur)}
      >
        {chips.map(({ key, value, label }, index) => (
          <label key={key}>
            <input
              type="radio"
              id={index === 0 ? id : undefined}
              name={id}
              checked={key === chosenKey}
              disabled={disabled}
              onChange={() => onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <OptionsStatus options={options} />
    </>
  );
}
