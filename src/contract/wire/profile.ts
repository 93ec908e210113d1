import type { Bindings, Expression } from '../page/basics.ts';

/** Where the parts of a wrapped answer stand. Each is a path into the body. */
export interface Envelope {
  code?: string;
  message?: string;
  data: string;
  /** A refusal's stable key, and its messages by field. */
  error?: string;
  fields?: string;
  /** The codes of a success, and the further ones that a list may answer with. */
  success: (number | string)[];
  listSuccess: (number | string)[];
  /** The codes that mean that the session is over. */
  signedOut: (number | string)[];
}

interface Sized {
  /** The input that says how many rows a page has. */
  size?: string;
}

interface ByPage extends Sized {
  /** Pages are numbered. */
  by: 'page';
  /** The input that takes the page's number. */
  page: string;
  /** The number of the first page: 0 or 1. */
  first: number;
}

interface ByOffset extends Sized {
  /** A page starts after so many rows. */
  by: 'offset';
  /** The input that takes how many rows to skip. */
  offset: string;
}

interface ByCursor extends Sized {
  /** Each answer says where the next page starts. */
  by: 'cursor';
  /** The input that takes the cursor. */
  cursor: string;
  /** The path of the next page's cursor, or of a URL that holds it. */
  next: string;
}

interface ByLink extends Sized {
  /** Follows the `next` relation of the `Link` header. */
  by: 'link';
}

interface Unpaged {
  /** The answer holds every row, and the browser pages and sorts them. */
  by: 'none';
}

export type Paging = ByPage | ByOffset | ByCursor | ByLink | Unpaged;

export interface Sorting {
  /** The input that names the key. */
  key: string;
  /** The input that names the direction, if there is one. */
  direction?: string;
  /** The direction's values. With no such input, patterns for the key, such as `-{key}`. */
  ascending: string;
  /** The same for the other direction. */
  descending: string;
}

/** In place of a path that the contract does not give: the value is looked for in each answer. */
export const ANYWHERE = '*';

/** How a list operation pages and sorts, and where its answer keeps things. */
export interface ListStyle {
  /** The inputs that ask for a page. */
  paging: Paging;
  /** The inputs that ask for an order. */
  sorting?: Sorting;
  /** The path of the rows in the answer's data. Empty is the data itself, and `*` its first list. */
  rows: string;
  /** The path of the number of rows on all pages. */
  total?: string;
  /** The path of the sums over all pages. */
  summary?: string;
  /** The header that holds the total, where the body does not. */
  totalHeader?: string;
}

/** How the session's key travels. */
export interface Authentication {
  in: 'header' | 'query';
  name: string;
  prefix?: string;
}

/** Fields added to every URL, and to JSON bodies too if `inBody` is set. */
export interface Stamp {
  /** Each reads `now`, `device` and `session`. One with no value is left out. */
  fields: Bindings;
  /** A further field: the base64 of the sorted `key=value` pairs of `over` and `secrets`. */
  signature?: { field: string; over: string[]; secrets: Record<string, string> };
  inBody: boolean;
}

export interface SessionCalls {
  /** The route that signs in. */
  login: string;
  /** Pages open without a session, and signing in is offered when the API asks for it. */
  optional?: boolean;
  /** How long "remember me" lasts. */
  rememberSeconds: number;
  /** The read that gives `user`, and how the shell shows her. Expressions read `user`. */
  user?: {
    call: string;
    name: Expression;
    detail?: Expression;
    avatar?: Expression;
    role?: Expression;
    permissions?: Expression;
  };
  /** The read whose answer is `{menu, permissions}`. */
  menu?: string;
  /** Counts of what waits for her, shown on menu items. */
  badges?: {
    /** The read that counts. */
    call: string;
    /** By route, an expression over that read's `data`. */
    counts: Bindings;
    /** The routes that the bell in the top bar gathers. */
    bell?: string[];
  };
  signOut?: string;
}

/** How one API talks. The renderer knows nothing about an API but what its profile says. */
export interface Profile {
  baseUrl: string;
  /** In milliseconds. The slow one is for uploads, imports and exports. */
  timeout: number;
  slowTimeout: number;
  /** A parameter that makes the URL of each GET unique, so that nothing caches it. */
  cacheBuster?: string;
  authentication?: Authentication;
  stamp?: Stamp;
  envelope?: Envelope;
  /** Without it, nobody signs in. */
  session?: SessionCalls;
  /** A public read whose `data` gives the name and logo that the shell shows in place of its own. */
  brand?: { call: string; name?: Expression; logo?: Expression };
  /** A read that takes `name` and gives `{options}`. */
  dictionaryCall?: string;
  /** The default upload: takes `file`, and gives `{url, name}`. */
  uploads?: { image?: string; file?: string };
  /** Files whose path starts with this are fetched with the session, never by a bare link. */
  privateFiles?: string;
  /** A download that takes `page`, `block`, `format`, `columns` and `input`. */
  exportCall?: string;
  /** Each takes a report's `name`; the last two its `input`, and the last `format` and `columns`. */
  reports?: { definition: string; query: string; export: string };
}
