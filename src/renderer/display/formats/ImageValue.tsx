import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOneAtATime } from '../../action/useOneAtATime.ts';
import { useOpenOverlay } from '../../overlay/OverlayHost.tsx';
import { onDemand } from '../../page/onDemand.ts';
import { cssVariables } from '../cssVariables.ts';
import type { FormatProps } from '../FormatProps.ts';
import { fileOf } from '../locateFile.ts';
import { numberSetting } from '../numberSetting.ts';
import { Picture } from '../Picture.tsx';
import { plainText } from '../writeValue.ts';

const Modal = onDemand(async () => (await import('../../overlay/Modal.tsx')).Modal);

/** A thumbnail, `settings.size` pixels wide if that is set. A click shows it large. */
export function ImageValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenOverlay();
  const alone = useOneAtATime();
  const file = fileOf(value);
  if (!file) return plainText(value);

  const alt = file.name ?? t(display.label);
  const picture = <Picture url={file.url} alt={alt} />;
  const size = numberSetting(display.settings, 'size');
  const style = cssVariables({ '--rt-thumbnail': size && `${size}px` });
  if (display.open) {
    return (
      <span className="rt-thumbnail" style={style}>
        {picture}
      </span>
    );
  }

  const enlarge = (): Promise<boolean> =>
    open((finish) => (
      <Modal kind="dialog" title={alt} onDismiss={() => finish(false)}>
        <div className="rt-enlarged">{picture}</div>
      </Modal>
    ));
  return (
    <button
      type="button"
      className="rt-thumbnail"
      style={style}
      title={t('display.enlarge')}
      onClick={(click) => alone(enlarge, click)}
    >
      {picture}
    </button>
  );
}
