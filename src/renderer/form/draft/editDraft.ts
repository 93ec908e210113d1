import { propertyOf, resolveSchema } from '../../../contract/schema.ts';
import type { Choice, Draft, Rows } from './Draft.ts';
import { isSame } from './isSame.ts';
import { mapDraft } from './mapDraft.ts';
import { startBranch, startNode, type Source } from './startDraft.ts';

/** Everything that a person can do to one node. */
export type Edit =
  | { do: 'set'; value: unknown }
  | { do: 'add' }
  | { do: 'remove'; row: number }
  | { do: 'move'; row: number; to: number }
  | { do: 'choose'; branch: number | undefined }
  | { do: 'open' | 'close' };

/** Applies an edit to the node with this ID. Every other node stays the same object. */
export function editDraft(source: Source, draft: Draft, id: string, edit: Edit): Draft {
  return mapDraft(draft, (node) => (node.id === id ? apply(source, node, edit) : node));
}

function apply(source: Source, node: Draft, edit: Edit): Draft {
  if (node.kind === 'leaf' && edit.do === 'set') return { ...node, value: edit.value };
  if (node.kind === 'rows') return editRows(source, node, edit);
  if (node.kind === 'choice' && edit.do === 'choose') return choose(source, node, edit.branch);
  if (node.kind !== 'nested') return node;

  const slot = { id: `${node.id}-m`, isRequired: node.isRequired };
  return { ...node, inner: edit.do === 'open' ? startNode(source, node.schema, slot) : undefined };
}

function editRows(source: Source, node: Rows, edit: Edit): Rows {
  if (edit.do === 'add') {
    const slot = { id: `${node.id}-${node.made}`, isRequired: true };
    const row = startNode(source, node.schema.items ?? {}, slot);
    return { ...node, rows: [...node.rows, row], made: node.made + 1 };
  }
  if (edit.do !== 'remove' && edit.do !== 'move') return node;

  const rows = [...node.rows];
  const taken = rows.splice(edit.row, 1);
  if (edit.do === 'move') rows.splice(edit.to, 0, ...taken);
  return { ...node, rows };
}

/** The old branch's values are dropped, except for the properties that every branch has alike. */
function choose(source: Source, node: Choice, branch: number | undefined): Choice {
  if (branch === node.branch) return node;
  const branches = (node.schema.oneOf ?? []).map((one) => resolveSchema(one, source.root));
  const fresh = startBranch(source, node, branch);
  const old = node.inner;
  // Coming back to the first branch does not bring its values back, so that is a change too.
  const moved = { ...node, branch, start: node.stored === undefined ? node.start : -1 };
  if (fresh?.kind !== 'group' || old?.kind !== 'group') return { ...moved, inner: fresh };

  const isShared = ([name]: [string, unknown]): boolean => {
    const property = propertyOf(old.schema, name);
    return !!property && branches.every((one) => isSame(propertyOf(one, name), property));
  };
  const children = new Map([...fresh.children, ...[...old.children].filter(isShared)]);
  const kept = { ...fresh.kept, ...Object.fromEntries(Object.entries(old.kept).filter(isShared)) };
  return { ...moved, inner: { ...fresh, children, kept } };
}
