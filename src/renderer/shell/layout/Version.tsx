import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';

export function Version(): ReactNode {
  const { t } = useTranslation();
  const { version } = useRuntime().site;
  return version && <p className="rt-version">{t('shell.version', { version })}</p>;
}
