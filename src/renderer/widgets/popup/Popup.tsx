import type { ComponentProps, ReactNode } from 'react';
import { placePopup } from './placePopup.ts';
import './popup.css';

/**
 * Floats at its parent element. It uses the browser's top layer rather than a portal, so it keeps
 * its place in the tab order and stays inside a modal dialog for screen readers.
 */
export function Popup({ className = '', ...rest }: ComponentProps<'div'>): ReactNode {
  return <div ref={float} className={`rt-popup ${className}`} tabIndex={-1} {...rest} />;
}

function float(popup: HTMLDivElement): () => void {
  // Without a top layer, `position: fixed` does nearly as well.
  if (typeof popup.showPopover === 'function') {
    popup.popover = 'manual';
    popup.showPopover();
  }

  // Scrolling, a phone's keyboard and content that arrives all move it, and no one event tells.
  let frame = 0;
  function follow(): void {
    frame = requestAnimationFrame(follow);
    const anchor = popup.parentElement?.getBoundingClientRect();
    if (!anchor) return;
    popup.style.setProperty('--rt-anchor-width', `${anchor.width}px`);
    const { offsetWidth: width, offsetHeight, scrollHeight, clientHeight } = popup;
    const height = scrollHeight + offsetHeight - clientHeight;
    const { left, top, maxHeight } = placePopup(
      anchor,
      { width, height },
      {
        left: window.visualViewport?.offsetLeft ?? 0,
        top: window.visualViewport?.offsetTop ?? 0,
        width: window.visualViewport?.width ?? innerWidth,
        height: window.visualViewport?.height ?? innerHeight,
      },
    );
    Object.assign(popup.style, { left: `${left}px`, top: `${top}px`, maxHeight: `${maxHeight}px` });
  }
  follow();
  return () => cancelAnimationFrame(frame);
}
