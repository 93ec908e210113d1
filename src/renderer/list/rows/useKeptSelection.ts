import { holds } from '../../../contract/expression/evaluate.ts';
import type { ListBlock } from '../../../contract/page/block.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import type { ListEdits } from '../edit/useEdits.ts';
import type { Selectable, Selection } from './useSelection.ts';

/** The selection of a list whose rows say whether they are selected, as the server keeps that. */
export function useKeptSelection(
  kept: ListBlock['keptSelection'],
  lines: Selectable[],
  edits: ListEdits,
): Selection | undefined {
  const scope = useScope();
  if (!kept) return undefined;

  const placeOf = ({ id }: Selectable): string => JSON.stringify([id]);
  const can = ({ row }: Selectable): boolean =>
    !holds(kept.disabled, { ...scope, row }, 'disabled');
  const has = (line: Selectable): boolean =>
    edits.valueAt(placeOf(line), holds(kept.selected, { ...scope, row: line.row }, 'selected')) ===
    true;
  const set = (some: Selectable[], isSelected: boolean): void => {
    if (some.length === 0) return;
    edits.save(some.map(placeOf), isSelected, kept.call, { rows: some.map(({ row }) => row) });
  };

  const open = lines.filter(can);
  return {
    mode: 'multiple',
    rows: lines.filter(has).map(({ row }) => row),
    isAll: open.length > 0 && open.every(has),
    has,
    can,
    toggle: (line) => set([line], !has(line)),
    setAll: (isSelected) => set(open, isSelected),
  };
}
