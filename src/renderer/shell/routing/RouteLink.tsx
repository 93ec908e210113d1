import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { isPlainClick } from '../../ui/isPlainClick.ts';
import { useShell } from '../Shell.ts';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  to: string;
  onFollow?: (() => void) | undefined;
}

/** A real link, so that it can be copied or opened in a new window. A plain click stays here. */
export function RouteLink({ to, onFollow, ...rest }: Props): ReactNode {
  const { router } = useShell();
  function follow(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    onFollow?.();
    router.go(to);
  }
  return <a {...rest} href={router.hrefOf(to)} onClick={follow} />;
}
