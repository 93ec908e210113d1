import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { controlProps } from '../controlProps.ts';
import { explainFailure } from '../explainFailure.ts';
import { onLeave } from '../onLeave.ts';
import { settingOf } from '../settingOf.ts';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { toHalfWidth } from './toHalfWidth.ts';
import { useCodeSender } from './useCodeSender.ts';

/** A one-time code. With a `call`, it has a button that asks for one. */
export function CodeWidget(props: WidgetProps): ReactNode {
  const { field, disabled } = props;
  const { t } = useTranslation();
  const { send, isSending, hasSent, wait, error } = useCodeSender(field);
  const control = useRef<HTMLInputElement>(null);
  const { input } = useDraft(props, {
    write: textOf,
    read: (text) => toHalfWidth(text).replaceAll(' ', '') || undefined,
  });
  const offer = hasSent ? t('widgets.code.again') : t('widgets.code.send');

  return (
    <>
      <div className="rt-control-row" onBlur={onLeave(props.onBlur)}>
        <input
          ref={control}
          type="text"
          className="rt-input"
          data-figures
          inputMode={settingOf(field, 'digits', 'boolean') === false ? 'text' : 'numeric'}
          autoComplete={field.autocomplete ?? 'one-time-code'}
          autoCapitalize="none"
          spellCheck={false}
          placeholder={usePlaceholder(field)}
          {...controlProps({ ...props, onBlur: undefined })}
          {...input}
        />
        {field.call && (
          <Button
            label={wait > 0 ? t('widgets.code.wait', { seconds: wait }) : offer}
            busy={isSending}
            disabled={disabled || wait > 0}
            onClick={() => void send().then((hasGone) => hasGone && control.current?.focus())}
          />
        )}
      </div>
      {error !== undefined && (
        <p className="rt-field-message" data-tone="danger" role="alert">
          <Icon name="exclamation-circle" />
          {explainFailure(error, t)}
        </p>
      )}
      <span className="rt-unseen" role="status">
        {wait > 0 && t('widgets.code.sent')}
      </span>
    </>
  );
}
