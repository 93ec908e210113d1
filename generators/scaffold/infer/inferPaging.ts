import type { Schema } from '../../../src/contract/schema.ts';
import type { Paging } from '../../../src/contract/wire/profile.ts';
import { isPlain } from '../../compile/shapes.ts';
import { findName, plainName } from '../words.ts';
import type { Part } from './walkAnswer.ts';

// Plain names, the surest first.
const PAGE = 'page pagenum pageno pagenumber pageindex currentpage current p'.split(' ');
const SIZE = [
  ...'pagesize perpage pagelimit limit size maxresults maxitems max top take first'.split(' '),
  ...'itemsperpage pagelen rows count'.split(' '),
];
const OFFSET = 'offset pageoffset skip startat startindex start first from'.split(' ');
const CURSOR = [
  ...'cursor pagecursor pagetoken nexttoken nextpagetoken continuationtoken continuation'.split(
    ' ',
  ),
  ...'startcursor startingafter pageafter after marker continue'.split(' '),
];
const NEXT =
  /^(next(page)?(cursor|token|url|uri|link|marker)?|(end)?cursor|continuation(token)?|continue|after|lastid)$/;

const FROM_ZERO = /zero[- ](based|indexed)|0[- ](based|indexed)|\(0\.\.|start\w* (at|from|with) 0/i;

/** How an operation pages, from the names of its inputs, its answer's parts and its headers. */
export function inferPaging(inputs: Map<string, Schema>, parts: Part[], headers: string[]): Paging {
  const plain = [...inputs].filter(([, schema]) => isPlain(schema) && schema.type !== 'boolean');
  // A date called `start` or `after` is a filter, and so is text called `first`.
  const names = plain.filter(([, { format }]) => !format?.startsWith('date')).map(([name]) => name);
  const counts = names.filter(
    (name) => inputs.get(name)?.type !== 'string' || /page|limit|offset/i.test(name),
  );

  const sizeBeside = (position?: string): { size?: string } => {
    const size = findName(
      counts.filter((name) => name !== position),
      SIZE,
    );
    return size === undefined ? {} : { size };
  };

  const cursor = findName(names, CURSOR);
  const next = parts.find(
    ({ name, shape }) => NEXT.test(plainName(name)) && shape.type !== 'object',
  );
  if (cursor !== undefined && next)
    return { by: 'cursor', cursor, ...sizeBeside(), next: next.path };

  const page = findName(counts, PAGE);
  if (page !== undefined)
    return { by: 'page', page, ...sizeBeside(), first: firstPage(inputs.get(page)) };

  // Alone, `first` is a page's size. Beside `max`, it is where the page starts.
  const offset = findName(counts, OFFSET);
  const isOffset = offset !== undefined && (/offset|skip/i.test(offset) || sizeBeside(offset).size);
  if (isOffset) return { by: 'offset', offset, ...sizeBeside(offset) };
  return headers.includes('link') ? { by: 'link', ...sizeBeside() } : { by: 'none' };
}

function firstPage({ default: usual, minimum, description = '' }: Schema = {}): number {
  if (usual === 0 || usual === 1) return usual;
  return minimum === 0 || FROM_ZERO.test(description) ? 0 : 1;
}
