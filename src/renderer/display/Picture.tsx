import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui/Icon.tsx';
import './display.css';
import { Pending } from './Pending.tsx';
import { useFileSource } from './useFileSource.ts';

/** An image, public or private. One that cannot be loaded says so. */
export function Picture({ url, alt }: { url: string; alt: string }): ReactNode {
  const { t } = useTranslation();
  const { source, hasFailed } = useFileSource(url);
  const [broken, setBroken] = useState<string>();

  if (hasFailed || (source !== undefined && source === broken)) {
    const label = t('display.imageFailed', { name: alt });
    return (
      <span className="rt-picture-failed" role="img" aria-label={label} title={label}>
        <Icon name="image" />
      </span>
    );
  }
  if (source === undefined) return <Pending />;
  return <img src={source} alt={alt} loading="lazy" onError={() => setBroken(source)} />;
}
