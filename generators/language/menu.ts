import type { Audience } from './basics.ts';

export interface MenuItemSource extends Audience {
  /** The route, which may have `:parameters`. A group needs none. */
  path?: string;
  /** The page to show: its file's path under `schemas/pages`, without the extension. */
  page?: string;
  /** An address to open in a new window, in place of a page. */
  link?: string;
  /** An address to show in a frame, in place of a page. Its origin must be a trusted one. */
  iframe?: string;
  /** A text key. By default, the page's title. */
  title?: string;
  /** The name of a PrimeIcon, without `pi-`. */
  icon?: string;
  /** Gives the page a route but no entry in the menu. */
  hidden?: boolean;
  /** Keeps its tab open. */
  affix?: boolean;
  /** Gives it a place in the phone's bottom bar. */
  bar?: boolean;
  /** It exists only where the server turns this feature on. */
  feature?: string;
  /** Makes it a group. */
  children?: MenuItemSource[];
}

/** A project's routes: `schemas/menu.yaml`. */
export interface MenuSource {
  /** Pages that open without a session. */
  public?: MenuItemSource[];
  /** The menu. An item is for those who may open its page, unless it names an audience itself. */
  menu: MenuItemSource[];
}
