import type { ReactNode } from 'react';
import type { Tone } from '../../contract/page/basics.ts';
import { Icon, TONE_ICONS } from './Icon.tsx';
import './states.css';

/** A message that stays in the page, on a tint of its tone. */
export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="rt-notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon name={TONE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
