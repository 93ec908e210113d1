import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';

/** Where in a page's source the cursor stands. */
export interface Place {
  /** A `key` of the map at `path` is being typed, or the `value` at `path`. */
  typing: 'key' | 'value';
  path: (string | number)[];
  /** Where the word under the cursor starts. */
  from: number;
  /** Whether the key already has its colon. */
  hasColon: boolean;
  /** The other keys of the map around it. */
  siblings: string[];
  /** The operation of the nearest `call` around it. */
  call?: string;
}

const WORD = /[\w./$-]*$/;
const MARK = 'cursorMark';

/** Puts a mark in place of the word at `offset`, and finds it again in the parsed text. */
export function findPlace(text: string, offset: number): Place | undefined {
  const line = text.slice(0, offset).split('\n').at(-1) ?? '';
  const word = WORD.exec(line.slice(-200))?.[0] ?? '';
  const from = offset - word.length;
  const rest = text.slice(offset).replace(/^[\w./$-]*/, '');
  const isKey = /^[\s-]*$|[{,]\s*$/.test(line.slice(0, line.length - word.length));
  const hasColon = rest.startsWith(':');
  const marked = text.slice(0, from) + MARK + (isKey && !hasColon ? ': ' : '') + rest;

  let place: Place | undefined;
  visit(parseDocument(marked, { logLevel: 'silent' }), {
    Scalar(role, node, ancestors) {
      if (node.value !== MARK) return undefined;
      const chain = [...ancestors, node];
      const path = chain.flatMap((one, index): Place['path'] => {
        if (isSeq(one)) return [one.items.indexOf(chain[index + 1])];
        return isPair(one) && one.key !== node ? [nameOf(one.key)] : [];
      });
      const maps = ancestors.filter((one) => isMap(one));
      const call = maps.map((map) => map.get('call')).findLast((one) => typeof one === 'string');
      const siblings = maps.at(-1)?.items.map(({ key }) => nameOf(key)) ?? [];
      place = { typing: role === 'key' ? 'key' : 'value', path, from, hasColon, siblings, call };
      return visit.BREAK;
    },
  });
  return place;
}

function nameOf(key: unknown): string {
  return isScalar(key) ? String(key.value) : '';
}
