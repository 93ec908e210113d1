import type { ReactNode } from 'react';
import { LanguageSwitch } from '../settings/LanguageSwitch.tsx';
import { NightSwitch } from '../settings/NightSwitch.tsx';
import { Brand } from './Brand.tsx';
import './public.css';
import { Version } from './Version.tsx';

interface Props {
  /** Stands beside the switches. */
  tools?: ReactNode;
  children: ReactNode;
}

/** The frame around a page when there is no menu to show. */
export function PublicFrame({ tools, children }: Props): ReactNode {
  return (
    <div className="rt-public">
      <header>
        {tools}
        <LanguageSwitch />
        <NightSwitch />
      </header>
      <main>
        <Brand />
        <div className="rt-public-card">{children}</div>
      </main>
      <footer>
        <Version />
      </footer>
    </div>
  );
}
