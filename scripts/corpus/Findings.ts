import type { Json } from '../../src/contract/json.ts';
import type { Page } from '../../src/contract/page/page.ts';
import type { Site } from '../../src/contract/page/site.ts';
import type { Schema } from '../../src/contract/schema.ts';

/** What the tour in the browser is told. */
export interface Brief {
  site: Site;
  pages: Record<string, Page>;
  texts: Record<string, string>;
  /** Fills every field of a form, and not only those that it must. */
  fillsAll: boolean;
  /** The pages that have been toured already. */
  seen: string[];
}

/** What the tour can ask of the program that runs it. */
export interface Host {
  sample: (name: string, schema: Schema, seed: number) => Promise<Json>;
  /** Brings back the records that were deleted. */
  revive: () => Promise<void>;
}

export interface Failure {
  kind: 'check' | 'page' | 'list' | 'form' | 'edit' | 'action' | 'console' | 'request';
  where: string;
  message: string;
}

export interface SentRequest {
  operation: string;
  method: string;
  /** Below the API's URL, with the query. */
  path: string;
  headers: [string, string][];
  /** In base64. */
  body: string;
}

export interface Findings {
  pages: string[];
  /** Each as its page's ID and its own. */
  forms: string[];
  pagedLists: number;
  checkedEdits: number;
  requests: SentRequest[];
  failures: Failure[];
}

export function noFindings(): Findings {
  return { pages: [], forms: [], pagedLists: 0, checkedEdits: 0, requests: [], failures: [] };
}
