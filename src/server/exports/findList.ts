import type { Step } from '../../contract/page/action.ts';
import type { Guard } from '../../contract/page/basics.ts';
import type { Block, ListBlock } from '../../contract/page/block.ts';
import { isAllowed, type Viewer } from '../../contract/page/menu.ts';
import type { Page } from '../../contract/page/page.ts';
import { found, Refusal } from '../errors/Refusal.ts';

/** A block, with the guards of all that it stands in. */
interface Placed {
  block: Block;
  guards: Guard[];
}

/** A page's list, wherever it is nested. Refuses a viewer who could not get to it on the screen. */
export function findList(page: Page, id: string, viewer: Viewer): ListBlock {
  const all = place(page.body, [page]);
  for (const placed of all) all.push(...inside(placed));

  const { block, guards } = found(all.find((placed) => placed.block.id === id));
  if (!guards.every((guard) => isAllowed(guard, viewer))) throw Refusal.of('errors.forbidden');
  return found(block.type === 'list' && block.export ? block : undefined);
}

function place(blocks: readonly Block[], guards: Guard[]): Placed[] {
  return blocks.map((block) => ({ block, guards: [...guards, block] }));
}

function inside({ block, guards }: Placed): Placed[] {
  const opened = (steps: readonly Step[] = [], ...more: Guard[]): Placed[] =>
    steps.flatMap((step) => ('body' in step ? place(step.body, [...guards, ...more]) : []));
  const actions = [
    ...('actions' in block ? block.actions : []),
    ...('rowActions' in block ? block.rowActions : []),
  ];
  const values = block.type === 'list' ? block.columns : 'items' in block ? block.items : [];

  return [
    ...('body' in block ? place(block.body, guards) : []),
    ...('aside' in block ? place(block.aside ?? [], guards) : []),
    ...('panes' in block ? block.panes.flatMap((pane) => place(pane.body, [...guards, pane])) : []),
    ...('open' in block ? opened(block.open) : []),
    ...('then' in block ? opened(block.then) : []),
    ...actions.flatMap((action) => opened(action.steps, action)),
    ...values.flatMap((value) => opened(value.open, value)),
  ];
}
