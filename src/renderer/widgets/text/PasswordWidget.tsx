import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { controlProps } from '../controlProps.ts';
import { settingOf } from '../settingOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';

export function PasswordWidget(props: WidgetProps): ReactNode {
  const { field, labelId, disabled } = props;
  const { t } = useTranslation();
  const { input } = useDraft(props);
  const [isShown, setShown] = useState(false);
  return (
    <div className="rt-box">
      <input
        type={isShown ? 'text' : 'password'}
        inputMode={settingOf(field, 'digits', 'boolean') ? 'numeric' : undefined}
        // Browsers ignore `off` here, and would fill in the sign-in password.
        autoComplete={field.autocomplete ?? 'new-password'}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        placeholder={usePlaceholder(field)}
        {...controlProps(props)}
        {...input}
      />
      <Button
        iconOnly
        look="quiet"
        icon={isShown ? 'eye-slash' : 'eye'}
        label={isShown ? t('widgets.hide') : t('widgets.show')}
        aria-describedby={labelId}
        disabled={disabled}
        // The caret, and a phone's keyboard, stay where they are.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setShown(!isShown)}
      />
    </div>
  );
}
