import { createContext, useCallback, useState, type ReactNode } from 'react';
import { Boundary } from '../page/Boundary.tsx';
import { useProvided } from '../runtime/useProvided.ts';

/** Draws an overlay until it calls `finish`, and then says whether it was accepted. */
export type OpenOverlay = (
  draw: (finish: (accepted: boolean) => void) => ReactNode,
) => Promise<boolean>;

const OverlayContext = createContext<OpenOverlay | undefined>(undefined);

let lastKey = 0;

/** Holds the dialogs opened inside it, so that one outlives the row or button that opened it. */
export function OverlayHost({ children }: { children: ReactNode }): ReactNode {
  const [overlays, setOverlays] = useState<{ key: number; content: ReactNode }[]>([]);

  const open = useCallback<OpenOverlay>(
    (draw) =>
      new Promise((resolve) => {
        const key = (lastKey += 1);
        const content = draw((accepted) => {
          setOverlays((all) => all.filter((overlay) => overlay.key !== key));
          resolve(accepted);
        });
        setOverlays((all) => [...all, { key, content }]);
      }),
    [],
  );

  return (
    <OverlayContext value={open}>
      {children}
      {overlays.map(({ key, content }) => (
        <Boundary key={key}>{content}</Boundary>
      ))}
    </OverlayContext>
  );
}

export function useOpenOverlay(): OpenOverlay {
  return useProvided(OverlayContext, 'an OverlayHost');
}
