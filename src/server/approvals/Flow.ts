import type { JsonObject } from '../../contract/json.ts';
import type { Context } from '../Context.ts';
import type { Cause } from '../ledger/accounts.ts';
import type { Share } from '../ledger/holds.ts';
import type { Application } from './tables.ts';

/** What sets one kind of application apart. The area keeps its details under the same ID. */
export interface Flow {
  /** Its notices are the texts `notices.<kind>.approved` and `notices.<kind>.rejected`. */
  kind: string;
  /** The letter that its numbers start with. */
  prefix: string;
  /** For a kind that holds points while it is pending. */
  hold?: {
    cause: Cause;
    returnCause: Cause;
    /** Where the held points go on approval. */
    shares: (context: Context, application: Application) => Promise<Share[]>;
  };
  /** Whatever else approval brings about. It runs once, in the decision's transaction. */
  takeEffect?: (context: Context, application: Application) => Promise<void>;
  /** Its notices' placeholders, besides `number` and `reason`. */
  placeholders?: (context: Context, application: Application) => Promise<JsonObject>;
}
