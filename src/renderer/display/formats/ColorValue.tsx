import type { ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { plainText } from '../writeValue.ts';

const COLOR = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgb|hsl)a?\([\d\s.,%/]+\))$/i;

export function ColorValue({ value }: FormatProps): ReactNode {
  const text = plainText(value);
  if (!COLOR.test(text)) return text;
  return (
    <span className="rt-marked">
      <span className="rt-color-chip" style={{ backgroundColor: text }} />
      {text}
    </span>
  );
}
