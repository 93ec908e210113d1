import '../styles/tokens.css';
import '../styles/base.css';
import { startShell, type AppOptions } from './startShell.ts';

/**
 * Runs the application that is served below the document's base URL, inside an element.
 * Gives a function that removes it again.
 */
export async function mountApp(element: Element, options: AppOptions = {}): Promise<() => void> {
  const isGivenUp = (): boolean => options.guest?.signal.aborted === true;
  // The site, its texts and the page wait for one another. What draws them travels meanwhile.
  const [started, { drawApp }] = await Promise.all([
    startShell(options).catch((error: unknown) => {
      if (!isGivenUp()) reportError(error);
      return undefined;
    }),
    import('./drawApp.tsx'),
  ]);
  const remove = isGivenUp() ? undefined : drawApp(element, started);
  return () => {
    remove?.();
    started?.stop();
  };
}
