import { useState } from 'react';
import type { Pane, PanesBlock } from '../../contract/page/block.ts';
import { useNavigation } from '../page/Navigation.ts';
import { useIsShown } from '../page/useIsShown.ts';

export interface Panes {
  /** Those that are for this viewer, now. */
  panes: Pane[];
  /** The place of the open one among them. */
  current: number;
  /** A pane loads nothing until it is opened, and from then on keeps its state. */
  wasOpened: (pane: Pane) => boolean;
  open: (index: number) => void;
}

/** Which of a block's panes is open. The URL holds its name, under the block's ID. */
export function usePanes(block: PanesBlock): Panes {
  const isShown = useIsShown();
  const { query, updateQuery } = useNavigation();
  const [opened, setOpened] = useState<string[]>([]);

  const panes = block.panes.filter((pane) => isShown(pane));
  const current = Math.max(
    panes.findIndex(({ name }) => name === query.get(block.id)),
    0,
  );
  const name = panes[current]?.name;
  if (name !== undefined && !opened.includes(name)) setOpened([...opened, name]);

  return {
    panes,
    current,
    wasOpened: (pane) => opened.includes(pane.name),
    open: (index) => updateQuery({ [block.id]: panes[index]?.name }),
  };
}
