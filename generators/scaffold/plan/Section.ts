import { isListingName, type Endpoint } from '../infer/classify.ts';
import { parametersIn } from '../infer/segments.ts';
import { isCollection, isLeaf, isPrefix, type PathNode } from './buildTree.ts';
import { missingInputs } from './inputs.ts';

/** The operations that belong together in one place: a page, or a tab of one. */
export interface Section {
  /** The steps of the path from the section around it, without `api` or `v1`. */
  steps: string[];
  endpoints: Endpoint[];
  /** Those of them that are at its own path, rather than at a verb below it. */
  own: Endpoint[];
  /** The list that leads to its items. */
  list?: Endpoint;
  item?: Item;
}

/** One record of a section, and all that the contract has below it. */
export interface Item {
  /** Usually one, but `/{owner}/{repo}` takes two to name a record. */
  parameters: string[];
  /** The record itself, and what can be done to it. */
  self: Section;
  sections: Section[];
}

/** The sections at and below a node. Each operation is in exactly one. */
export function sectionsOf(node: PathNode, steps: string[] = []): Section[] {
  const children = [...node.children.values()];
  // The root has no name of its own, so the leaves below it are resources and not its verbs.
  const verbs = steps.length > 0 && isCollection(node) ? children.filter(isLeaf) : [];
  const endpoints = [node, ...verbs].flatMap((one) => one.endpoints);
  const others = children
    .filter((child) => !verbs.includes(child))
    .flatMap((child) => sectionsOf(child, isPrefix(child.name) ? steps : [...steps, child.name]));

  if (endpoints.length === 0 && !node.item) return others;
  const item = node.item && itemOf(node.item);
  return [
    { steps, endpoints, own: node.endpoints, list: mainList(node, endpoints), item },
    ...others,
  ];
}

function itemOf(first: PathNode): Item {
  const parameters = [first.name];
  let node = first;
  while (node.item && node.endpoints.length === 0 && node.children.size === 0) {
    node = node.item;
    parameters.push(node.name);
  }

  // Where operations name the step differently, the record's own have the last word.
  const named = parametersIn(node.endpoints[0]?.segments ?? []).slice(-parameters.length);
  parameters.splice(0, named.length, ...named);

  const sections = sectionsOf(node);
  const self = sections.find(({ steps }) => steps.length === 0) ?? {
    steps: [],
    endpoints: [],
    own: [],
  };
  const others = sections.filter((section) => section !== self);
  // What can only be done to the record, or fetched as a file, is a button on it.
  const buttons = others.filter(
    ({ item, endpoints }) =>
      !item && endpoints.every(({ kind }) => kind === 'write' || kind === 'download'),
  );
  return {
    parameters,
    self: { ...self, endpoints: [self, ...buttons].flatMap(({ endpoints }) => endpoints) },
    sections: others.filter((section) => !buttons.includes(section)),
  };
}

/** Best is a list that shows rows at once, pages, and is the collection's own. */
function mainList(node: PathNode, endpoints: Endpoint[]): Endpoint | undefined {
  const rank = (endpoint: Endpoint): number =>
    (missingInputs(endpoint).length === 0 ? 8 : 0) +
    (endpoint.operation.deprecated ? 0 : 4) +
    (node.endpoints.includes(endpoint) ? 2 : 0) +
    (endpoint.list?.style.paging.by === 'none' ? 0 : 1);
  return endpoints
    .filter(
      (one) =>
        one.kind === 'list' && (node.endpoints.includes(one) || isListingName(one.lastWords)),
    )
    .sort((a, b) => rank(b) - rank(a))[0];
}
