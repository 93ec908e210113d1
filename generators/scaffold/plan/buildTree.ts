import { isListingName, type Endpoint } from '../infer/classify.ts';
import type { Segment } from '../infer/segments.ts';
import { plainName, plural } from '../words.ts';

/** One step of the contract's paths, with the operations there and the steps below it. */
export interface PathNode {
  /** The step as it is written. For an item, the name of its parameter. */
  name: string;
  endpoints: Endpoint[];
  children: Map<string, PathNode>;
  /** The `{parameter}` step below it. */
  item?: PathNode;
}

const emptyNode = (name: string): PathNode => ({ name, endpoints: [], children: new Map() });

/** A step that names no resource: `api`, `v1`. */
const PREFIX = /^(api|apis|rest|public|v?\d+([._]\d+)*([a-z]+\d*)?)$/i;

export function buildTree(endpoints: readonly Endpoint[]): PathNode {
  const root = emptyNode('');
  for (const endpoint of endpoints) {
    endpoint.segments.reduce(childFor, root).endpoints.push(endpoint);
  }
  joinTwins(root);
  return root;
}

/** Some APIs list at `/users`, and keep everything about one of them under `/user`. */
function joinTwins(node: PathNode): void {
  for (const [name, one] of node.children) {
    const many = [...node.children.values()].find(
      (other) => other !== one && !other.item && plainName(other.name) === plainName(plural(name)),
    );
    const isTwin =
      many &&
      one.item &&
      isCollection(many) &&
      one.children.size === 0 &&
      one.endpoints.every(({ kind }) => kind === 'write');
    if (!isTwin) continue;
    many.item = one.item;
    many.endpoints.push(...one.endpoints);
    node.children.delete(name);
  }
  for (const below of [...node.children.values(), ...(node.item ? [node.item] : [])])
    joinTwins(below);
}

function childFor(node: PathNode, segment: Segment): PathNode {
  if ('parameter' in segment) return (node.item ??= emptyNode(segment.parameter));
  const child = node.children.get(segment.literal) ?? emptyNode(segment.literal);
  node.children.set(segment.literal, child);
  return child;
}

export function isPrefix(name: string): boolean {
  return PREFIX.test(name);
}

export function isLeaf(node: PathNode): boolean {
  return node.children.size === 0 && !node.item;
}

/** Whether a node stands for many records, so that the bare verbs below it belong to them. */
export function isCollection(node: PathNode): boolean {
  const lists = (one: PathNode): Endpoint[] => one.endpoints.filter(({ kind }) => kind === 'list');
  const verbs = [...node.children.values()].filter(isLeaf).flatMap(lists);
  return lists(node).length > 0 || verbs.some(({ lastWords }) => isListingName(lastWords));
}
