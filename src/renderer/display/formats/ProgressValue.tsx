import { useId, type ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { plainText } from '../writeValue.ts';

export function ProgressValue({ value }: FormatProps): ReactNode {
  const id = useId();
  if (typeof value !== 'number') return plainText(value);
  return (
    <span className="rt-marked">
      <progress
        max={100}
        value={value}
        aria-labelledby={id}
        style={{ accentColor: 'var(--rt-accent)' }}
      />
      <span id={id}>{Math.floor(value)}%</span>
    </span>
  );
}
