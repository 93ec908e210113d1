import { ProgressBar } from 'primereact/progressbar';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { controlProps } from '../controlProps.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { HeldFileRow } from './HeldFileRow.tsx';
import { Library } from './Library.tsx';
import { writeSize } from './refuseFile.ts';
import './upload.css';
import { useFiles } from './useFiles.ts';

/** For `image` and `file`. Files are chosen, or dropped on the control. */
export function UploadWidget(props: WidgetProps): ReactNode {
  const { t } = useTranslation();
  const files = useFiles(props);
  const { isMultiple, limits, held, uploads, progress, problems, take, remove, cancel } = files;
  const [isBrowsing, setBrowsing] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const isImage = props.field.widget === 'image';
  const offer = isImage ? t('widgets.upload.chooseImage') : t('widgets.upload.chooseFile');

  /** The row's button is about to go, and would take the focus with it. */
  const refocusAnd = (act: () => void) => (): void => {
    input.current?.focus();
    act();
  };

  return (
    <div className="rt-upload">
      <div className="rt-upload-target" data-dragged-over={isDraggedOver || undefined}>
        <input
          ref={input}
          type="file"
          title=""
          accept={limits.accept}
          multiple={isMultiple}
          // Opening the file dialog is not leaving the field, so there is no `onBlur`.
          {...controlProps({ ...props, onBlur: undefined, required: false })}
          onDragEnter={() => setDraggedOver(true)}
          onDragLeave={() => setDraggedOver(false)}
          onDrop={(event) => {
            // The browser itself would ignore a file of the wrong type, and not say why.
            event.preventDefault();
            setDraggedOver(false);
            take([...event.dataTransfer.files]);
          }}
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // So that choosing the same file again is a change.
            target.value = '';
          }}
        />
        <Icon name={isImage ? 'image' : 'upload'} />
        <span>{!isMultiple && held.length > 0 ? t('widgets.upload.replace') : offer}</span>
        {limits.maxSize !== undefined && (
          <small>{t('widgets.upload.limit', { size: writeSize(limits.maxSize) })}</small>
        )}
      </div>
      {props.field.options && !props.disabled && (
        <>
          <Button
            icon="images"
            label={t('widgets.upload.library')}
            aria-expanded={isBrowsing}
            onClick={() => setBrowsing(!isBrowsing)}
          />
          {isBrowsing && <Library widget={props} files={files} />}
        </>
      )}
      <ul hidden={held.length + uploads.length === 0}>
        {held.map((file, index) => (
          <HeldFileRow
            key={index}
            file={file}
            isImage={isImage}
            onRemove={props.disabled ? undefined : refocusAnd(() => remove(index))}
            onRaise={
              props.disabled || index === 0 ? undefined : refocusAnd(() => files.raise(index))
            }
          />
        ))}
        {uploads.map((upload, index) => {
          const { name } = upload.file;
          return (
            <li key={`upload-${index}`}>
              <span className="rt-upload-sign">
                <Icon name="spinner pi-spin" />
              </span>
              <div className="rt-upload-name">
                {name}
                <ProgressBar
                  showValue={false}
                  value={index === 0 ? Math.round(progress * 100) : 0}
                  aria-label={t('widgets.upload.sending', { name })}
                />
              </div>
              <Button
                iconOnly
                look="quiet"
                icon="times"
                label={t('widgets.upload.cancel', { name })}
                onClick={refocusAnd(() => cancel(upload))}
              />
            </li>
          );
        })}
      </ul>
      {problems.map((problem, index) => (
        <p key={index} className="rt-field-message" data-tone="danger" role="alert">
          <Icon name="exclamation-circle" />
          {problem}
        </p>
      ))}
    </div>
  );
}
