import { useCallback, useState, type ReactNode } from 'react';
import { useFileSource } from '../../display/useFileSource.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { HeldFile } from './useFiles.ts';

export function Thumbnail({ content }: Pick<HeldFile, 'content'>): ReactNode {
  const { source } = useFileSource(typeof content === 'string' ? content : undefined);
  const [broken, setBroken] = useState<HeldFile['content']>();
  const showLocal = useCallback(
    (image: HTMLImageElement) => {
      if (typeof content === 'string') return undefined;
      const url = URL.createObjectURL(content);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [content],
  );
  if (broken === content || (typeof content === 'string' && !source)) return <Icon name="image" />;
  // The file's name stands beside it.
  return <img ref={showLocal} src={source} alt="" onError={() => setBroken(content)} />;
}
