import type { MouseEvent, ReactNode } from 'react';
import { useNavigation } from '../page/Navigation.ts';
import { isPlainClick } from '../ui/isPlainClick.ts';

/** A real link to a route, so that it can be copied or opened in a new tab. */
export function RouteLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const { go, hrefOf } = useNavigation();

  function follow(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    go(to);
  }

  return (
    <a className="rt-link" href={hrefOf(to)} onClick={follow}>
      {children}
    </a>
  );
}
