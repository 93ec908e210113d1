import type { Model } from '../operations/Handler.ts';
import { keyOf, type Kind } from './Edit.ts';
import type { Publications } from './Publications.ts';

/** Whether the files or an edit decide something, and why an edit no longer does. */
export function stateOf(
  { edits, live }: Publications,
  kind: Kind,
  name: string,
): { state: Model<'EditState'>; problems: string[] } {
  const key = keyOf({ kind, name });
  const problems = live.misfits.get(key)?.map(({ message }) => message);
  if (problems) return { state: 'misfit', problems };
  return {
    state: edits.some((edit) => keyOf(edit) === key) ? 'published' : 'default',
    problems: [],
  };
}
