import type { Project } from '../../../generators/project/Project.ts';
import type { Report } from '../../contract/page/block.ts';
import type { MenuEntry } from '../../contract/page/menu.ts';
import type { Page } from '../../contract/page/page.ts';
import type { Caller } from '../auth/Caller.ts';
import type { Credentials } from '../auth/sessions.ts';
import type { Vault } from '../auth/Vault.ts';
import type { Context } from '../Context.ts';
import type { Delivery } from '../delivery/Delivery.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Publications } from '../studio/Publications.ts';
import type { Translate } from '../text/Languages.ts';
import type { Operations } from './Operations.ts';

/** The far end of an HTTP call. */
export interface Client extends Credentials {
  userAgent: string | undefined;
  /** Where it reached this server, such as `https://example.com`. */
  origin: string;
  /** Without a lifetime, in milliseconds, the cookie ends with the browser. */
  setCookie: (value: string, lifetime?: number) => void;
  clearCookie: () => void;
  /** Says that the answer is an earlier call's, and that nothing moved this time. */
  markReplayed: () => void;
}

/** What a handler gets besides its input. */
export interface Call extends Context {
  caller?: Caller | undefined;
  /** Missing when the server calls an operation itself. */
  client?: Client;
  idempotencyKey?: string | undefined;
  /** The offered language that the caller likes best. */
  language: string;
  /** Into the caller's language. */
  translate: Translate;
  menu: readonly MenuEntry[];
  dictionaries: Project['dictionaries'];
  project: Project;
  pages: ReadonlyMap<string, Page>;
  reports: ReadonlyMap<string, Report>;
  /** The files, and what the studio has published on top of them. */
  publications: Publications;
  /** For a call that runs another as the same caller. */
  operations: Operations;
  /** The features that this server has turned on. */
  features: readonly string[];
  /** Sends email and text messages. */
  delivery: Delivery;
  vault: Vault;
}

/** The caller of an operation that needs a session. */
export function callerOf({ caller }: Pick<Call, 'caller'>): Caller {
  if (!caller) throw Refusal.of('errors.notSignedIn');
  return caller;
}
