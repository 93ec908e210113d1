import type { ReactNode } from 'react';
import { safeLink } from './safeLink.ts';

/** A link out of the application. An address that is not safe to follow leaves only the words. */
export function OuterLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const href = safeLink(to);
  if (href === undefined) return children;
  const target = href.startsWith('http') ? '_blank' : undefined;
  return (
    <a className="rt-link" href={href} target={target} rel="noopener noreferrer">
      {children}
    </a>
  );
}
