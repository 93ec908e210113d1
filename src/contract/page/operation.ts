import type { ListStyle } from '../wire/profile.ts';
import type { Display } from './display.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'JSONP';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  /** The input that holds it, where its own name is taken by a field of the body. */
  input?: string;
  style?: 'form' | 'spaceDelimited' | 'pipeDelimited' | 'deepObject';
  explode?: boolean;
}

/** What stands between a list's items in each style, unless the list is exploded. */
export const SEPARATORS = { form: ',', spaceDelimited: ' ', pipeDelimited: '|', deepObject: ',' };

/**
 * What the browser needs in order to call an operation. Its input is one flat object: the
 * `parameters` are taken out of it by name, and the rest is the body.
 */
export interface Operation {
  id: string;
  method: Method;
  path: string;
  effect: 'read' | 'write';
  parameters: Parameter[];
  body?: 'json' | 'form' | 'multipart' | 'raw';
  /** The media type of a raw body, or of a JSON body that is not `application/json`. */
  mediaType?: string;
  /** The input that is the whole body, when the body is not an object of its own fields. */
  bodyInput?: string;
  answer: 'json' | 'file';
  /** Gets the profile's long time-out. */
  slow?: boolean;
  /** A write that only records that the caller has seen something, so a page may send it unasked. */
  isReceipt?: boolean;
  permission?: string;
  /** The header that makes a repeated call act once. */
  idempotencyHeader?: string;
  /** The inputs that are passwords. They are never stored or shown. */
  secrets?: string[];
  /** The read whose answer is `terms`, and the inputs that it takes from the same-named fields. */
  terms?: { operation: string; inputs: string[]; required: string[] };
  /** Shown for confirmation before the call is sent. Its lines read `form` and `terms`. */
  review?: Display[];
  /** How it pages and sorts, if the page uses it as a list. */
  list?: ListStyle;
}
