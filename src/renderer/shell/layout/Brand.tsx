import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useShell } from '../Shell.ts';

export function Brand(): ReactNode {
  const { t } = useTranslation();
  const { site } = useRuntime();
  const { logo } = useShell();
  return (
    <div className="rt-brand">
      {logo !== undefined && <img src={logo} alt="" />}
      <span>{t(site.title)}</span>
    </div>
  );
}
