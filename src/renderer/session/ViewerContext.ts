import { createContext, use } from 'react';
import type { Viewer } from '../../contract/page/menu.ts';

export interface SignedIn extends Viewer {
  /** The answer to the profile's user call, which expressions read as `user`. */
  user: unknown;
}

export const ViewerContext = createContext<SignedIn>({ permissions: [], user: null });

/** Who is looking. On a public page that is nobody, with no permissions. */
export function useViewer(): SignedIn {
  return use(ViewerContext);
}
