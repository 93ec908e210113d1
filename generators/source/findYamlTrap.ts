import { isAlias, isNode, visit, type Document } from 'yaml';

export interface Trap {
  offset: number;
  message: string;
}

/** Finds the first thing in a document that is valid YAML, but cannot be what its author meant. */
export function findYamlTrap(document: Document): Trap | undefined {
  let trap: Trap | undefined;
  visit(document, {
    Node(_key, node, ancestors) {
      const offset = node.range?.[0] ?? 0;
      if (isAlias(node)) {
        const around = ancestors.findLast((one) => isNode(one) && one.anchor === node.source);
        if (around && around === node.resolve(document)) {
          trap = { offset, message: `The alias *${node.source} stands inside its own anchor.` };
        }
      } else if (node.tag?.startsWith('!')) {
        // `hide: !a && b` would quietly be read as `b`.
        trap = { offset, message: `YAML reads "${node.tag}" as a tag. Put the value in quotes.` };
      }
      return trap && visit.BREAK;
    },
  });
  return trap;
}
