import type { Schema } from '../../../src/contract/schema.ts';
import { shapeAt } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import { wordsOf } from '../words.ts';
import { findId } from './findKey.ts';
import { inferList, type InferredList } from './inferList.ts';
import { segmentsOf, type Segment } from './segments.ts';

/** An operation, and what it is for. */
export interface Endpoint {
  operation: ContractOperation;
  kind: 'list' | 'read' | 'download' | 'write';
  segments: Segment[];
  /** The words of its path's last step, unless that is a parameter. */
  lastWords: string[];
  /** Without the envelope. */
  answer: Schema;
  list?: InferredList;
}

const LISTING = /^(list|search|query|filter|find|page|paginate|paged|select|all)$/;
/** Not `read`, `fetch` or `view`, which as a POST often mean "mark as read" or "pull". */
const READING = /^(get|detail|details)$/;
/** Some APIs act on a GET. Such a call must wait for a button, and not run when a page opens. */
const ACTING =
  /^(login|logout|logoff|signin|signout|sign|delete|remove|start|stop|restart|run|reset|refresh|send|cancel|enable|disable|activate|clear|trigger|execute|sync|revoke|unsubscribe)$/;

export function isListingName(words: readonly string[]): boolean {
  const [first = '', ...rest] = words;
  return LISTING.test(first) || (READING.test(first) && rest.some((word) => LISTING.test(word)));
}

/** `dataPath` is where the envelope keeps the data, and `hasItems` whether a `/{id}` path follows. */
export function classify(
  operation: ContractOperation,
  dataPath: string,
  hasItems: boolean,
): Endpoint {
  const segments = segmentsOf(operation.path);
  const last = segments.at(-1);
  const lastWords = last && 'literal' in last ? wordsOf(last.literal) : [];
  const answer = shapeAt(operation.answers[operation.successStatus]?.schema ?? {}, dataPath) ?? {};
  const base = { operation, segments, lastWords, answer };

  const [verb = ''] = lastWords;
  const isGet = operation.method === 'GET';
  const acts =
    isGet && ACTING.test(verb) && (lastWords.length === 1 || /^(in|out)$/.test(lastWords[1] ?? ''));
  const isRead = operation.effect === 'read' && !acts;
  if (operation.answer === 'file') return { ...base, kind: isRead ? 'download' : 'write' };

  // One record may take paging inputs for a list inside it.
  const isRecord =
    lastWords.length === 0 && segments.length > 0 && findId(answer, '') !== undefined;
  const isText = operation.answers[operation.successStatus]?.mediaType?.startsWith('text/');
  const mayList = isRead
    ? !isRecord && !isText
    : operation.method === 'POST' && isListingName(lastWords);

  const list = mayList
    ? inferList(operation, answer, isListingName(lastWords) || (hasItems && lastWords.length > 0))
    : undefined;
  if (list) return { ...base, kind: 'list', list };

  const readsByPost = operation.method === 'POST' && READING.test(verb);
  return { ...base, kind: isRead || readsByPost ? 'read' : 'write' };
}
