import { createContext } from 'react';

/** False for a page that is alive in a background tab. */
export const OpenContext = createContext(true);
