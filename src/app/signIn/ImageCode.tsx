import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluateAll } from '../../contract/expression/evaluate.ts';
import type { components } from '../../contract/generated/api.ts';
import { readOwn } from '../../contract/json.ts';
import { useScope } from '../../renderer/page/ScopeContext.tsx';
import { Button } from '../../renderer/ui/Button.tsx';
import { describeError } from '../../renderer/ui/describeError.ts';
import { controlProps } from '../../renderer/widgets/controlProps.ts';
import { textOf } from '../../renderer/widgets/textOf.ts';
import type { WidgetProps } from '../../renderer/widgets/WidgetProps.ts';
import './signIn.css';
import { useOwnRead } from './useOwnRead.ts';

/** A picture of digits and the box to copy them into. A change of `values.round` draws another. */
export function ImageCode(props: WidgetProps): ReactNode {
  const { id, field, value, onChange } = props;
  const { t } = useTranslation();
  const { round } = evaluateAll(field.values, useScope(), 'imageCode');
  const [renewals, setRenewals] = useState(0);
  const { data, error } = useQuery(
    useOwnRead<components['schemas']['ImageCode']>(field, [id, round, renewals]),
  );
  const isForThis = data !== undefined && readOwn(value, 'key') === data.key;

  return (
    <>
      <div className="rt-control-row">
        <input
          type="text"
          className="rt-input"
          data-figures
          inputMode="numeric"
          autoComplete="off"
          {...controlProps(props)}
          value={isForThis ? textOf(readOwn(value, 'text')) : ''}
          onChange={({ target: { value: text } }) =>
            onChange(data && text !== '' ? { key: data.key, text } : undefined)
          }
        />
        <span className="image-code">
          {data && <img src={data.image} alt={t('auth.imageCodePicture')} />}
        </span>
        <Button
          icon="refresh"
          iconOnly
          look="quiet"
          label={t('auth.anotherPicture')}
          onClick={() => setRenewals(renewals + 1)}
        />
      </div>
      {error && (
        <p className="rt-field-message" data-tone="danger" role="alert">
          {describeError(error, t)}
        </p>
      )}
    </>
  );
}
