import { createContext } from 'react';

export interface Closer {
  /** Closes the dialog as done, so the steps after it run. */
  close: () => void;
  /** Closes it as cancelled, asking first if changes would be lost. */
  dismiss: () => void;
}

/** Set inside a page's dialog or drawer. */
export const CloseContext = createContext<Closer | undefined>(undefined);
