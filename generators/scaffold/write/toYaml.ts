import { Document, isMap, isPair, isScalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';

const ONE_LINE = 72;
const WORTH_SHARING = 160;
/** The lists of a page that often repeat, as between its forms to add and to edit. */
const SHARED = new Set(['fields', 'columns', 'items']);
/** These read best with one entry on each line, however short. */
const TALL = new Set([
  ...SHARED,
  ...['body', 'filters', 'panes', 'actions', 'rowActions', 'dialog'],
  ...['operations', 'profile', 'menu', 'public'],
]);

export const YAML_STYLE = { lineWidth: 0, singleQuote: true } as const;

/** YAML as a person would lay it out, with the comment that lets an editor find its schema. */
export function toYaml(value: object, schemaFile: string): string {
  const document = new Document(JSON.parse(JSON.stringify(value)));
  const written = new Map<string, YAMLMap | YAMLSeq>();

  visit(document, {
    Collection(_key, node, ancestors) {
      const parent = ancestors.at(-1);
      const name = isPair(parent) && isScalar(parent.key) ? String(parent.key.value) : undefined;
      const text = JSON.stringify(node.toJSON());

      if (name !== undefined && SHARED.has(name) && text.length > WORTH_SHARING) {
        const earlier = written.get(text);
        if (earlier) return document.createAlias(earlier, name);
        written.set(text, node);
      }
      const isMenuItem = name === undefined && isMap(node) && node.has('path') && node.has('page');
      const isTall = name === undefined || (TALL.has(name) && node.items.length > 0);
      if (!isMenuItem && (isTall || text.length > ONE_LINE)) return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  return `# yaml-language-server: $schema=${schemaFile}\n${document.toString(YAML_STYLE)}`;
}
