import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFileSource } from '../../display/useFileSource.ts';
import { useOpenFile } from '../../display/useOpenFile.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { HeldFile } from './useFiles.ts';

interface Props {
  file: HeldFile;
  isImage: boolean;
  onRemove: (() => void) | undefined;
}

export function HeldFileRow({ file: { name, content }, isImage, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const openFile = useOpenFile();
  return (
    <li>
      <span className="rt-upload-sign">
        {isImage ? <Thumbnail content={content} /> : <Icon name="file" />}
      </span>
      {typeof content === 'string' ? (
        <button
          type="button"
          className="rt-upload-name"
          onClick={() => void openFile(content, name)}
        >
          {name}
        </button>
      ) : (
        <span className="rt-upload-name">{name}</span>
      )}
      {onRemove && (
        <Button
          iconOnly
          look="quiet"
          icon="trash"
          label={t('widgets.remove', { name })}
          onClick={onRemove}
        />
      )}
    </li>
  );
}

function Thumbnail({ content }: Pick<HeldFile, 'content'>): ReactNode {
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
