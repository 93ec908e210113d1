import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenFile } from '../../display/useOpenFile.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import type { HeldFile } from './useFiles.ts';

interface Props {
  file: HeldFile;
  isImage: boolean;
  onRemove: (() => void) | undefined;
  /** Moves it one place up. The first file has none. */
  onRaise: (() => void) | undefined;
}

export function HeldFileRow({ file, isImage, onRemove, onRaise }: Props): ReactNode {
  const { name, content } = file;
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
      {onRaise && (
        <Button
          iconOnly
          look="quiet"
          icon="arrow-up"
          label={t('widgets.upload.raise', { name })}
          onClick={onRaise}
        />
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
