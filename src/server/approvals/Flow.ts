import type { JsonObject } from '../../contract/json.ts';
import type { Context } from '../Context.ts';
import type { Cause } from '../ledger/accounts.ts';
import type { Share } from '../ledger/holds.ts';
import type { Call } from '../operations/Call.ts';
import type { Description } from './Description.ts';
import type { Application, ApplicationKind } from './tables.ts';

/** What sets one kind of application apart. The area keeps its details under the same ID. */
export interface Flow {
  /**
   * Deciding it needs the permission `admin.<kind>.decide`. Its notices are the texts
   * `notices.<kind>.approved` and `notices.<kind>.rejected`.
   */
  kind: ApplicationKind;
  /** The letter that its numbers start with. */
  prefix: string;
  /** What the inbox shows of an application, pending or not. */
  describe: (call: Call, application: Application) => Promise<Description>;
  /** Set it if a decision may change a member, so that the trees are locked before points move. */
  changesMembers?: boolean;
  /** For a kind that holds points while it is pending. */
  hold?: {
    cause: Cause;
    returnCause: Cause;
    /** Where the held points go on approval. */
    shares: (context: Context, application: Application) => Promise<Share[]>;
  };
  /** Whatever else approval brings about. It runs once, in the decision's transaction, and may refuse. */
  takeEffect?: (context: Context, application: Application) => Promise<void>;
  /** Undoes what applying did, on rejection or cancellation. Held points are already back. */
  drop?: (context: Context, application: Application) => Promise<void>;
  /** The route that its notices lead to, where the applicant finds it. */
  link: (context: Context, application: Application) => string | Promise<string>;
  /** Its notices' placeholders, besides `number` and `reason`. */
  placeholders?: (context: Context, application: Application) => Promise<JsonObject>;
}
