import { create, type BitMatrix } from 'qrcode';
import { useMemo, type ReactNode } from 'react';
import type { Display } from '../../contract/page/display.ts';
import { numberSetting } from './numberSetting.ts';
import { useFileSource } from './useFileSource.ts';

interface Props {
  text: string;
  label: string;
  /** `size`, `padding` and `logoSize` in pixels, and the URL of a `logo`. */
  settings: Display['settings'];
}

const DEFAULTS = { size: 100, logoSize: 30, padding: 5 };

/** A logo hides part of the code, so it needs the strongest error correction. */
function encode(text: string, hasLogo: boolean): BitMatrix | undefined {
  try {
    return create(text, { errorCorrectionLevel: hasLogo ? 'H' : 'M' }).modules;
  } catch {
    return undefined;
  }
}

function outline({ size, data }: BitMatrix): string {
  const square = (isDark: number, index: number): string =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '';
  return Array.from(data, square).join('');
}

/** A QR code: dark on white in night mode too, as scanners expect. Text too long for one stays text. */
export function QrCode({ text, label, settings }: Props): ReactNode {
  const length = (name: keyof typeof DEFAULTS): number =>
    numberSetting(settings, name) ?? DEFAULTS[name];
  const logoUrl = typeof settings?.logo === 'string' ? settings.logo : undefined;
  const logo = useFileSource(logoUrl).source;
  const modules = useMemo(() => encode(text, logoUrl !== undefined), [text, logoUrl]);
  if (!modules) return text;

  const [size, padding, logoSize] = [length('size'), length('padding'), length('logoSize')];
  const corner = (size - logoSize) / 2;
  const middle = { x: corner, y: corner, width: logoSize, height: logoSize };
  const scale = (size - 2 * padding) / modules.size;
  return (
    <svg
      className="rt-qr"
      width={size}
      height={size}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={outline(modules)} transform={`translate(${padding} ${padding}) scale(${scale})`} />
      {logo !== undefined && (
        <>
          <rect {...middle} fill="white" />
          <image {...middle} href={logo} />
        </>
      )}
    </svg>
  );
}
