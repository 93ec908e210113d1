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
  const started = await startShell(options).catch(reportError);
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
