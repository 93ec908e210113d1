import { createContext, use } from 'react';

export const PageIdContext = createContext('');

/** With a block's ID, this names the block wherever something is kept for it. */
export function usePageId(): string {
  return use(PageIdContext);
}
