import { Suspense, type ReactNode } from 'react';
import { onDemand } from '../page/onDemand.ts';
import { Pending } from './Pending.tsx';

const MarkdownBody = onDemand(async () => (await import('./MarkdownBody.tsx')).MarkdownBody);

/** Draws Markdown. HTML in it stays text. Its parser is fetched when it is first needed. */
export function Markdown({ source }: { source: string }): ReactNode {
  return (
    <Suspense fallback={<Pending />}>
      <MarkdownBody source={source} />
    </Suspense>
  );
}
