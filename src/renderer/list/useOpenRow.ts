import type { MouseEvent } from 'react';
import type { Step } from '../../contract/page/action.ts';
import { useOneAtATime } from '../action/useOneAtATime.ts';
import { useSteps } from '../action/useSteps.ts';

export type OpenRow = (row: unknown, click: MouseEvent) => void;

/** Gives the function that opens a row, if the list's rows open. */
export function useOpenRow(steps: Step[] | undefined): OpenRow | undefined {
  const run = useSteps();
  const alone = useOneAtATime();
  return steps && ((row, click) => alone(() => run(steps, { row }), click));
}

/** Whether a click was meant for the row itself: not for a control in it, nor to select its text. */
export function isRowClick({ target, currentTarget }: MouseEvent): boolean {
  const selection = getSelection();
  const isSelecting =
    selection?.isCollapsed === false && currentTarget.contains(selection.anchorNode);
  return (
    target instanceof Element &&
    currentTarget.contains(target) &&
    !target.closest('a, button, input, label, summary, video') &&
    !isSelecting
  );
}
