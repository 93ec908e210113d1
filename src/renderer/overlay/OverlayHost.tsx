import { createContext, useCallback, useState, type ReactNode } from 'react';
import { useRuntime } from '../runtime/Runtime.ts';
import { useProvided } from '../runtime/useProvided.ts';
import { describeError } from '../ui/describeError.ts';
import { OverlayBoundary } from './OverlayBoundary.tsx';

/** Draws an overlay until it calls `finish`, and then says whether it was accepted. */
export type OpenOverlay = (
  draw: (finish: (accepted: boolean) => void) => ReactNode,
) => Promise<boolean>;

const OverlayContext = createContext<OpenOverlay | undefined>(undefined);

let lastKey = 0;

/** Holds the dialogs opened inside it, so that one outlives the row or button that opened it. */
export function OverlayHost({ children }: { children: ReactNode }): ReactNode {
  const { toasts, translator } = useRuntime();
  const [overlays, setOverlays] = useState<{ key: number; content: ReactNode }[]>([]);

  const open = useCallback<OpenOverlay>(
    (draw) =>
      new Promise((resolve) => {
        const key = (lastKey += 1);
        const finish = (accepted: boolean): void => {
          setOverlays((all) => all.filter((overlay) => overlay.key !== key));
          resolve(accepted);
        };
        const fail = (error: unknown): void => {
          toasts.show('danger', describeError(error, translator.t));
          finish(false);
        };
        const content = (
          <OverlayBoundary key={key} onError={fail}>
            {draw(finish)}
          </OverlayBoundary>
        );
        setOverlays((all) => [...all, { key, content }]);
      }),
    [toasts, translator],
  );

  return (
    <OverlayContext value={open}>
      {children}
      {overlays.map(({ content }) => content)}
    </OverlayContext>
  );
}

export function useOpenOverlay(): OpenOverlay {
  return useProvided(OverlayContext, 'an OverlayHost');
}
