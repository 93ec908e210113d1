import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { StartFailed } from './StartFailed.tsx';
import type { Started } from './startShell.ts';

/** Draws a shell that has started, or says that it could not. Gives a function that removes it. */
export function drawApp(element: Element, started: Started | undefined): () => void {
  const root = createRoot(element);
  root.render(
    <StrictMode>
      {started ? <App runtime={started.runtime} shell={started.shell} /> : <StartFailed />}
    </StrictMode>,
  );
  return () => root.unmount();
}
