import { mountApp } from '../shell/mountApp.tsx';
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
 * the window's address and title. Gives a function that removes it again.
 */
export async function mountShell(element: Element, options: ShellOptions): Promise<() => void> {
  const source = readOptions(options);
  const { base = new URL('..', source.folder).pathname, logo } = options;
  const { title } = document;
  const { scrollRestoration } = history;
  const basePath = new URL(base, location.origin).pathname;
  const unmount = await mountApp(element, { logo, guest: { source, basePath } });
  return () => {
    unmount();
    document.title = title;
    history.scrollRestoration = scrollRestoration;
  };
}
