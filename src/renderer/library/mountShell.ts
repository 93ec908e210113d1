import { mountApp } from '../shell/mountApp.ts';
import { readOptions } from './readOptions.tsx';
import type { SiteOptions } from './SiteOptions.ts';

export interface ShellOptions extends SiteOptions {
  /** The path that every route starts with, such as `/admin/`. By default, the one above `site`. */
  base?: string | undefined;
  /** The address of the picture beside the application's name. */
  logo?: string | undefined;
}

/**
 * Runs a whole project inside an element: routes, menu, tabs and sign-in. While it runs, it keeps
 * the window's address and title. Gives a function that removes it, even while it is still loading.
 */
export function mountShell(element: Element, options: ShellOptions): () => void {
  const source = readOptions(options);
  const { base = new URL('..', source.folder).pathname, logo } = options;
  const basePath = new URL(base, location.origin).pathname;
  const { title } = document;
  const { scrollRestoration } = history;
  const removal = new AbortController();
  // A root of its own, as React allows an element only one, and the next may come before this goes.
  const holder = element.appendChild(document.createElement('div'));
  const mounted = mountApp(holder, { logo, guest: { source, basePath, signal: removal.signal } });

  return () => {
    if (removal.signal.aborted) return;
    removal.abort();
    holder.remove();
    document.title = title;
    history.scrollRestoration = scrollRestoration;
    void mounted.then((unmount) => unmount());
  };
}
