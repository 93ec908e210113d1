import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { components } from '../../contract/generated/api.ts';
import type { CustomBlockProps } from '../../renderer/runtime/Registry.ts';
import { Notice } from '../../renderer/ui/Notice.tsx';
import './preview.css';
import { Sandbox } from './Sandbox.tsx';

type Preview = components['schemas']['PageCheck']['preview'];

/** Shows the compiled page that it gets as `preview`. While there is none, the last one stays. */
export function PagePreview({ values }: CustomBlockProps): ReactNode {
  const { t, i18n } = useTranslation();
  const preview = (values.preview ?? null) as Preview;
  const [shown, setShown] = useState(preview);
  if (preview && preview !== shown) setShown(preview);

  return (
    <div className="rt-stack">
      {!preview && (
        <Notice tone="warning">{shown ? t('studio.previewStale') : t('studio.previewNone')}</Notice>
      )}
      {shown && (
        <div className="rt-preview" role="group" aria-label={t('studio.preview')}>
          <p className="rt-preview-note">{t('studio.previewNote')}</p>
          <Sandbox key={i18n.language} json={shown.page} texts={shown.texts} />
        </div>
      )}
    </div>
  );
}
