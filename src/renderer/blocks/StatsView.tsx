import type { ReactNode } from 'react';
import type { StatsBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { Figures } from '../display/Figures.tsx';
import { Loaded } from '../page/Loaded.tsx';
import './blocks.css';
import { RecordCard } from './RecordCard.tsx';

/** Large figures. With a title they share a card; without, each is its own. */
export function StatsView({ block }: { block: StatsBlock }): ReactNode {
  const content = (
    <div className="rt-stack rt-stats">
      <Figures items={block.items} />
      <ActionBar actions={block.actions} />
    </div>
  );
  if (block.title) return <RecordCard block={block}>{content}</RecordCard>;
  return (
    <Loaded call={block.call} record={block.record}>
      {content}
    </Loaded>
  );
}
