import { isEmpty } from '../../../contract/json.ts';
import { childrenOf, isToggle, type Draft, type Leaf } from './Draft.ts';
import { isSame } from './isSame.ts';

/** Whether anything in a part of the draft differs from how it started. */
export function isChanged(node: Draft): boolean {
  if (node.kind === 'leaf') return !looksAsItStarted(node);
  return hasChangedShape(node) || childrenOf(node).some(isChanged);
}

/** Whether she has added, moved or removed a row, chosen another branch, or opened a level. */
export function hasChangedShape(node: Draft): boolean {
  if (node.kind === 'choice') return node.branch !== node.start;
  if (node.kind === 'nested') return (node.inner !== undefined) !== node.startsOpen;
  if (node.kind !== 'rows') return false;
  const ids = node.rows.map(({ id }) => id);
  return !isSame(ids, node.start);
}

function looksAsItStarted({ value, start, field, schema }: Leaf): boolean {
  if (isSame(value, start)) return true;
  if (isToggle(field)) return value === (start ?? schema.default ?? false);
  return isEmpty(start) && isEmpty(value) && (typeof value !== 'string' || value === '');
}
