import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAbsent } from '../../../contract/json.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import { Button } from '../../ui/Button.tsx';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { settingOf } from '../settingOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import './editor.css';
import { locateFault, readJson } from './readJson.ts';

function write(value: unknown): string {
  if (value instanceof InvalidValue) return value.text;
  return isAbsent(value) ? '' : stringifyJson(value, 2);
}

/** Any value at all, as JSON. */
export function JsonWidget(props: WidgetProps): ReactNode {
  const { field, value, labelId, disabled, invalid } = props;
  const { t } = useTranslation();
  const { input, tidy } = useDraft(props, { write, read: readJson });
  const isBroken = value instanceof InvalidValue;
  const fault = isBroken && invalid ? locateFault(value.text) : undefined;

  return (
    <div className="rt-editor">
      <div className="rt-editor-bar">
        <span role="status">{fault ? t('widgets.json.place', fault) : 'JSON'}</span>
        <Button
          inline
          label={t('widgets.json.format')}
          aria-describedby={labelId}
          disabled={disabled || isBroken}
          onClick={tidy}
        />
      </div>
      <textarea
        className="rt-input"
        data-code
        rows={settingOf(field, 'rows', 'number') ?? 6}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        placeholder={usePlaceholder(field)}
        {...controlProps(props)}
        {...input}
      />
    </div>
  );
}
