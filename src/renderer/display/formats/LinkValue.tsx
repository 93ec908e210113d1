import type { ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { OuterLink } from '../OuterLink.tsx';
import { plainText } from '../writeValue.ts';

export function LinkValue({ value, display }: FormatProps): ReactNode {
  const address = plainText(value);
  const words = address.replace(/^(mailto|tel):/i, '');
  return display.open ? words : <OuterLink to={address}>{words}</OuterLink>;
}
