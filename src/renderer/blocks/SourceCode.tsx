import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyButton } from '../display/CopyButton.tsx';
import './text.css';

/** Code to read and copy. It scrolls inside itself, so the keyboard must be able to reach it. */
export function SourceCode({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="rt-source">
      <div className="rt-source-head">
        {t('display.source')}
        <CopyButton text={code} of="display.source" />
      </div>
      <pre tabIndex={0} role="group" aria-label={t('display.source')}>
        <code translate="no">{code}</code>
      </pre>
    </div>
  );
}
