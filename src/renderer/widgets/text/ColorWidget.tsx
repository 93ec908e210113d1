import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { onLeave } from '../onLeave.ts';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import './color.css';
import { toHalfWidth } from './toHalfWidth.ts';

/** `0F7` and `#00FF77` both give `#00ff77`. */
function readColor(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(toHalfWidth(text).trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** A colour as `#rrggbb`, typed or taken from the browser's picker. */
export function ColorWidget(props: WidgetProps): ReactNode {
  const { t } = useTranslation();
  const { input, type, tidy } = useDraft(props, {
    write: textOf,
    read: (text) => readColor(text) ?? new InvalidValue(text, 'validation.format.color'),
  });
  const color = readColor(input.value);
  return (
    <div className="rt-box rt-color-box" onBlur={onLeave(props.onBlur)}>
      <input
        type="color"
        value={color ?? '#000000'}
        data-empty={color === undefined || undefined}
        aria-label={t('widgets.color.pick')}
        aria-describedby={props.labelId}
        disabled={props.disabled}
        onChange={({ target }) => type(target.value)}
      />
      <input
        type="text"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        placeholder={usePlaceholder(props.field) ?? '#RRGGBB'}
        {...controlProps(props)}
        {...input}
        onBlur={tidy}
      />
    </div>
  );
}
