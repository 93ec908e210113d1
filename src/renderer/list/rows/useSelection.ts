import { useState } from 'react';
import type { ListBlock } from '../../../contract/page/block.ts';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';

export interface Selectable {
  id: string;
  row: unknown;
}

export interface Selection {
  mode: ListBlock['select'];
  /** The selected rows, in the order shown. */
  rows: unknown[];
  isAll: boolean;
  has: (line: Selectable) => boolean;
  /** Whether it may be selected. */
  can: (line: Selectable) => boolean;
  toggle: (line: Selectable) => void;
  setAll: (isSelected: boolean) => void;
}

/**
 * Which of the rows on screen are selected. A row drops out once it is out of sight or no longer
 * as it was when she chose it, so that an action never reaches what she has not seen.
 */
export function useSelection(mode: ListBlock['select'], lines: Selectable[]): Selection {
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const has = ({ id, row }: Selectable): boolean =>
    chosen.has(id) && chosen.get(id) === stringifyJson(row);
  const choose = (some: Selectable[]): void =>
    setChosen(new Map(some.map(({ id, row }) => [id, stringifyJson(row)])));

  const selected = lines.filter(has);
  if (selected.length !== chosen.size) choose(selected);

  return {
    mode,
    rows: selected.map(({ row }) => row),
    isAll: selected.length > 0 && selected.length === lines.length,
    has,
    can: () => true,
    toggle(line) {
      if (has(line)) choose(selected.filter(({ id }) => id !== line.id));
      else choose(mode === 'single' ? [line] : [...selected, line]);
    },
    setAll: (isSelected) => choose(isSelected ? lines : []),
  };
}
