import type { Profile } from '../wire/profile.ts';
import type { OptionDefinition, TextKey } from './basics.ts';
import type { MenuEntry } from './menu.ts';
import type { Operation } from './operation.ts';

/** Where a site's files are served, below the application's base. */
export const SITE_FOLDER = 'ui/';
export const SITE_FILE = 'site.json';
/** Stands beside a static site's `index.html`, and holds `{apiUrl}`. */
export const CONFIG_FILE = 'config.json';

/**
 * The one file that the browser fetches by name. All else is an asset in the same folder, named
 * by its content's hash and so cached for good.
 */
export interface Site {
  /** The application's name. */
  title: TextKey;
  version: string;
  languages: string[];
  /** Also the fallback for a missing text. */
  defaultLanguage: string;
  /** Times are shown, and "today" is reckoned, in this zone. Without it, in the browser's own. */
  timeZone?: string;
  /** Where `/` leads. */
  home: string;
  profile: Profile;
  /** The operations that the profile names. */
  operations: Record<string, Operation>;
  /** Routes that need no session. */
  publicRoutes: MenuEntry[];
  /** The menu to use when the profile names no menu call, or that call fails. */
  menu: MenuEntry[];
  /** Set when the profile names no dictionary call. */
  dictionaries?: Record<string, OptionDefinition[]>;
  /** Assets, by language and by page ID. */
  texts: Record<string, string>;
  pages: Record<string, string>;
  /** The origins that iframe items and JSONP calls may use. */
  trustedOrigins: string[];
  /** The widgets and blocks that the application is to register. */
  expects?: { widgets?: string[]; blocks?: string[] };
  /** Encrypts what the shell keeps in the browser. */
  storageKey?: string;
  /** Stands in while the browser has no session, so that a preview on mocks needs no sign-in. */
  session?: { key: string; id: string };
  /** Only files are served: routes go in the fragment, and `CONFIG_FILE` says where the API is. */
  isStatic?: boolean;
}
