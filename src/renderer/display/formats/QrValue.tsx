import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onDemand } from '../../page/onDemand.ts';
import type { FormatProps } from '../FormatProps.ts';
import { Pending } from '../Pending.tsx';
import { plainText } from '../writeValue.ts';

const QrCode = onDemand(async () => (await import('../QrCode.tsx')).QrCode);

export function QrValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const label = t('display.qr', { name: t(display.label) });
  return (
    <Suspense fallback={<Pending />}>
      <QrCode text={plainText(value)} label={label} settings={display.settings} />
    </Suspense>
  );
}
