import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormatProps } from '../FormatProps.ts';
import { fileOf } from '../locateFile.ts';
import { Picture } from '../Picture.tsx';
import { plainText } from '../writeValue.ts';
import './media.css';

/** Large pictures, one at a time. Swipe through them, or choose one by its thumbnail. */
export function GalleryValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const track = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const files = [value].flat().flatMap((one) => fileOf(one) ?? []);
  const nameOf = (index: number): string =>
    t('display.pictureOf', { number: index + 1, total: files.length });

  function show(index: number): void {
    if (track.current) track.current.scrollLeft = index * track.current.clientWidth;
  }

  if (files.length === 0) return plainText(value);
  return (
    <div className="rt-gallery">
      <div
        ref={track}
        className="rt-gallery-track"
        role="group"
        aria-label={t(display.label)}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(scrollLeft / clientWidth))
        }
      >
        {files.map(({ url, name }, index) => (
          <div key={index}>
            <Picture url={url} alt={name ?? nameOf(index)} />
          </div>
        ))}
      </div>
      {files.length > 1 && (
        <div className="rt-gallery-thumbnails">
          {files.map(({ url }, index) => (
            <button
              key={index}
              type="button"
              aria-label={nameOf(index)}
              aria-current={index === shown || undefined}
              onClick={() => show(index)}
            >
              <Picture url={url} alt="" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
