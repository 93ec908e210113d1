import { isAlias, isCollection, isMap, isNode, isPair, isScalar } from 'yaml';
import type { Alias, Document, Node, YAMLMap } from 'yaml';
import { MEGABYTE, MOST_LEVELS, TOO_DEEP } from './limits.ts';

/** The parser looks each alias up among all the anchors and aliases before it. */
const MOST_LINKS = 10_000;

export interface Trap {
  offset: number;
  message: string;
}

/**
 * Finds the first thing in a document that its author cannot have meant, or that would cost far more
 * to read than its length suggests. With each alias written out, the text must be within `limit`.
 */
export function findYamlTrap(document: Document, limit: number): Trap | undefined {
  /** By name: how long an anchor's text is when written out, once its end has been reached. */
  const anchors = new Map<string, { length?: number }>();
  let [links, repeated] = [0, 0];

  function follow({ source }: Alias): string | undefined {
    const anchor = anchors.get(source);
    if (!anchor) return `The alias *${source} has no anchor before it.`;
    if (anchor.length === undefined) return `The alias *${source} stands inside its own anchor.`;
    repeated += anchor.length;
    if (lengthOf(document) + repeated <= limit) return undefined;
    return `With its aliases written out, the file is larger than the limit of ${limit / MEGABYTE} MB.`;
  }

  function faultOf(node: Node, depth: number): string | undefined {
    if ((isAlias(node) || node.anchor) && (links += 1) > MOST_LINKS) {
      return `The file has more than ${MOST_LINKS} anchors and aliases.`;
    }
    if (isAlias(node)) return follow(node);
    // `hide: !a && b` would quietly be read as `b`.
    if (node.tag?.startsWith('!'))
      return `YAML reads "${node.tag}" as a tag. Put the value in quotes.`;
    return isCollection(node) && depth > MOST_LEVELS ? TOO_DEEP : undefined;
  }

  function search(node: unknown, depth: number): Trap | undefined {
    if (isPair(node)) return search(node.key, depth) ?? search(node.value, depth);
    if (!isNode(node)) return undefined;
    const message = faultOf(node, depth);
    if (message !== undefined) return trapAt(node, message);
    if (isAlias(node)) return undefined;

    const [anchor, before]: [{ length?: number }, number] = [{}, repeated];
    if (node.anchor) anchors.set(node.anchor, anchor);
    let trap = isMap(node) ? findKeyTwice(node) : undefined;
    for (const item of isCollection(node) ? node.items : []) trap ??= search(item, depth + 1);
    anchor.length = lengthOf(node) + repeated - before;
    return trap;
  }

  return search(document.contents, 0);
}

/** The parser's own check compares every key with every other. */
function findKeyTwice({ items }: YAMLMap): Trap | undefined {
  const seen = new Set<unknown>();
  for (const { key } of items) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value)) return trapAt(key, `The key "${String(key.value)}" stands twice.`);
    seen.add(key.value);
  }
  return undefined;
}

const lengthOf = ({ range }: Node | Document): number => (range ? range[1] - range[0] : 0);
const trapAt = ({ range }: Node, message: string): Trap => ({ offset: range?.[0] ?? 0, message });
