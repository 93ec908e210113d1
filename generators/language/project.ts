import type {
  Envelope,
  ListStyle,
  Profile,
  SessionCalls,
} from '../../src/contract/wire/profile.ts';

/** How the API talks. Everything is optional: with nothing set, it is plain JSON over HTTP. */
export interface ProfileSource extends Partial<Omit<Profile, 'envelope' | 'session'>> {
  /** For an API that wraps each answer, such as `{code, message, data}`. */
  envelope?: Pick<Envelope, 'data'> & Partial<Envelope>;
  /** Without it, nobody signs in. */
  session?: Partial<SessionCalls>;
  /** How lists page and sort, unless a page says otherwise. */
  list?: Partial<ListStyle>;
}

/** What a contract does not say about one of its operations. */
export interface OperationSource {
  /** `read` lets a POST load by itself, and `write` keeps a GET from doing so. */
  effect?: 'read' | 'write';
  /** How it pages and sorts, where that differs from the profile. */
  list?: Partial<ListStyle>;
}

/**
 * A language tag in lower case, such as `en` or `zh-cn`.
 * @pattern ^[a-z]{2,3}(-[a-z0-9]{2,8})*$
 */
export type LanguageTag = string;

/** A Rattan project: `rattan.yaml`. */
export interface ProjectSource {
  /** The text key of the application's name. */
  title: string;
  /** The application's version, as its shell shows it. */
  version?: string;
  /** The contract's entry file. By default, `openapi/openapi.yaml`. */
  contract?: string;
  /**
   * Each has a folder under `locales/`. The first is the default and the fallback.
   * @minItems 1
   */
  languages: LanguageTag[];
  /** An IANA name. Times are shown in this zone rather than in the browser's. */
  timeZone?: string;
  /** The route that `/` leads to. By default, the menu's first page. */
  home?: string;
  /** The contract's own formats, each with the engine's format that it means, such as `amount`. */
  formats?: Record<string, string>;
  /** The roles that pages and the menu may name. */
  roles?: string[];
  /** The features that a server can turn on, and that operations and menu items may belong to. */
  features?: string[];
  /** The widgets that the application registers. */
  widgets?: string[];
  /** The blocks that the application registers. */
  blocks?: string[];
  /** The origins that iframe items and JSONP calls may use, such as `https://maps.example.com`. */
  trustedOrigins?: string[];
  /** Encrypts the menu that a browser keeps. Every browser gets this value, so it is no secret. */
  storageKey?: string;
  /** How the API talks, and which of its calls the shell makes. */
  profile?: ProfileSource;
  /** Facts about operations, by ID, for a contract that you cannot add `x-` keywords to. */
  operations?: Record<string, OperationSource>;
}
