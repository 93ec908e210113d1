import { createContext, use } from 'react';

export const PortalContext = createContext<HTMLElement | null>(null);

/** Where floating things go: above the layout's clipping, yet inside the reach of our styles. */
export function usePortal(): HTMLElement | undefined {
  return use(PortalContext) ?? undefined;
}
