import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../styles/tokens.css';
import '../styles/base.css';
import { App } from './App.tsx';
import { StartFailed } from './StartFailed.tsx';
import { startShell, type AppOptions } from './startShell.ts';

/**
 * Runs the application that is served below the document's base URL, inside an element.
 * Gives a function that removes it again.
 */
export async function mountApp(element: Element, options: AppOptions = {}): Promise<() => void> {
  const isGivenUp = (): boolean => options.guest?.signal.aborted === true;
  const started = await startShell(options).catch((error: unknown) => {
    if (!isGivenUp()) reportError(error);
  });
  if (isGivenUp()) return () => started?.stop();

  const root = createRoot(element);
  root.render(
    <StrictMode>
      {started ? <App runtime={started.runtime} shell={started.shell} /> : <StartFailed />}
    </StrictMode>,
  );
  return () => {
    root.unmount();
    started?.stop();
  };
}
