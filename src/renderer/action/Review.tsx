import type { ReactNode } from 'react';
import type { Scope } from '../../contract/expression/evaluate.ts';
import type { Display } from '../../contract/page/display.ts';
import { DisplayList } from '../display/DisplayList.tsx';
import { ScopeContext } from '../page/ScopeContext.tsx';

/** What a call is about to send. It reads the request and its terms, and nothing of the page. */
export function Review({ lines, scope }: { lines: Display[]; scope: Scope }): ReactNode {
  return (
    <ScopeContext value={scope}>
      <DisplayList items={lines} columns={1} />
    </ScopeContext>
  );
}
