import type { ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { Pending } from '../Pending.tsx';
import { findOption, useOptions } from '../useOptions.ts';
import { plainText } from '../writeValue.ts';

/** A value by its label, as a tag or as plain words. One that has no label is shown as it is. */
export function LabelValue({ value, display, tone }: FormatProps): ReactNode {
  const options = useOptions(display);
  if (!options) return <Pending />;
  const option = findOption(options, value);
  const label = option?.label ?? plainText(value);
  if (display.format !== 'tag') return label;
  return (
    <span className="rt-tag" data-tone={tone ?? option?.tone ?? 'neutral'}>
      {label}
    </span>
  );
}
