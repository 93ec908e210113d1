import type { ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import { OpenContext } from './OpenContext.ts';
import './page.css';
import { TallyContext, usePageState } from './PageState.ts';

interface Props {
  /** A page in a background tab has no `data-page-state`: only the open page has. */
  isOpen?: boolean;
  children: ReactNode;
}

/** A page's root element, which says whether everything inside it has loaded. */
export function PageFrame({ isOpen = true, children }: Props): ReactNode {
  const { state, tally } = usePageState();
  return (
    <div className="rt-page" data-page-state={isOpen ? state : undefined}>
      <TallyContext value={tally}>
        <OpenContext value={isOpen}>
          <Boundary>{children}</Boundary>
        </OpenContext>
      </TallyContext>
    </div>
  );
}
