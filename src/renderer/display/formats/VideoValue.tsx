import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormatProps } from '../FormatProps.ts';
import { fileOf } from '../locateFile.ts';
import { Pending } from '../Pending.tsx';
import { useFileSource } from '../useFileSource.ts';
import { plainText } from '../writeValue.ts';
import './media.css';

/** A player, which fetches little until it is started. */
export function VideoValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const file = fileOf(value);
  const { source, hasFailed } = useFileSource(file?.url);
  const [broken, setBroken] = useState<string>();

  if (!file) return plainText(value);
  if (hasFailed || (source !== undefined && source === broken)) return t('display.videoFailed');
  if (source === undefined) return <Pending />;
  return (
    <video
      className="rt-video"
      src={source}
      aria-label={file.name ?? t(display.label)}
      controls
      playsInline
      preload="metadata"
      onError={() => setBroken(source)}
    />
  );
}
