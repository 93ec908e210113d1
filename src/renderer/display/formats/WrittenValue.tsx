import type { ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { useLocale } from '../useLocale.ts';
import { writeValue } from '../writeValue.ts';

/** The formats that are only words: text, numbers and dates. */
export function WrittenValue({ value, display }: FormatProps): ReactNode {
  return writeValue(value, display, useLocale());
}
