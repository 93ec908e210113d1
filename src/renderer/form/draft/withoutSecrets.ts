import type { Draft } from './Draft.ts';
import { mapDraft } from './mapDraft.ts';

/** The draft with its passwords and one-time codes as they started. `names` are further inputs. */
export function withoutSecrets(draft: Draft, names: readonly string[] = []): Draft {
  const top = draft.kind === 'choice' ? draft.inner : draft;
  const named = names.map((name) => (top?.kind === 'group' ? top.children.get(name) : undefined));

  return mapDraft(draft, (node) => {
    const isSecret =
      /^(password|code)$/.test(node.field.widget) ||
      node.schema.format === 'password' ||
      named.includes(node);
    return isSecret && node.kind === 'leaf' ? { ...node, value: node.start } : node;
  });
}
