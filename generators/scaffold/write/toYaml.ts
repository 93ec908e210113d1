import { Document, isMap, isPair, isScalar, visit } from 'yaml';

const ONE_LINE = 64;
/** These read best with one entry on each line, however short. */
const TALL = new Set([
  'body',
  'fields',
  'columns',
  'filters',
  'items',
  'panes',
  'actions',
  'rowActions',
  'operations',
  'profile',
  'menu',
]);
const ALWAYS_SHORT = new Set(['path', 'page']);

export const YAML_STYLE = { lineWidth: 0, singleQuote: true } as const;

/** YAML as a person would lay it out, with the comment that lets an editor find its schema. */
export function toYaml(value: object, schemaFile: string): string {
  const document = new Document(JSON.parse(JSON.stringify(value)));
  visit(document, {
    Collection(_key, node, ancestors) {
      const parent = ancestors.at(-1);
      const name = isPair(parent) && isScalar(parent.key) ? String(parent.key.value) : undefined;
      const isMenuItem =
        isMap(node) && [...ALWAYS_SHORT].every((key) => node.has(key)) && name === undefined;
      const isTall = name === undefined || (TALL.has(name) && node.items.length > 0);
      if (!isMenuItem && (isTall || JSON.stringify(node.toJSON()).length > ONE_LINE))
        return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  return `# yaml-language-server: $schema=${schemaFile}\n${document.toString(YAML_STYLE)}`;
}
