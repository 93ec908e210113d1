import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import type { FormatProps } from '../FormatProps.ts';
import { plainText } from '../writeValue.ts';

export function BooleanValue({ value }: FormatProps): ReactNode {
  const { t } = useTranslation();
  if (typeof value !== 'boolean') return plainText(value);
  return (
    <span className="rt-marked" data-tone={value ? 'success' : 'neutral'}>
      <Icon name={value ? 'check' : 'times'} />
      {value ? t('ui.yes') : t('ui.no')}
    </span>
  );
}
