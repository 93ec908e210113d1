import type { ReactNode } from 'react';
import type { ActionsBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { Loaded } from '../page/Loaded.tsx';
import { RecordCard } from './RecordCard.tsx';

/** A row of buttons. With a title, it stands on a card. */
export function ActionsView({ block }: { block: ActionsBlock }): ReactNode {
  const buttons = <ActionBar actions={block.actions} />;
  if (block.title) return <RecordCard block={block}>{buttons}</RecordCard>;
  return (
    <Loaded call={block.call} record={block.record}>
      {buttons}
    </Loaded>
  );
}
