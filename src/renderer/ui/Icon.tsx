import type { ReactNode } from 'react';
import type { Tone } from '../../contract/page/basics.ts';

export const TONE_ICONS: Record<Tone, string> = {
  neutral: 'info-circle',
  info: 'info-circle',
  success: 'check-circle',
  warning: 'exclamation-triangle',
  danger: 'times-circle',
};

/** A PrimeIcon. It is decoration: whatever it means must also be said in words. */
export function Icon({ name }: { name: string }): ReactNode {
  return <i className={`pi pi-${name}`} aria-hidden="true" />;
}
