import type { ReactNode } from 'react';
import type { StatsBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { Figures } from '../display/Figures.tsx';
import { Loaded } from '../page/Loaded.tsx';
import { Card } from '../ui/Card.tsx';
import './banner.css';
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
  if (block.banner) {
    // Loading and errors are drawn for a plain surface, so this card waits for its record.
    return (
      <Loaded call={block.call} record={block.record}>
        <Card title={block.title} className="rt-banner">
          {content}
        </Card>
      </Loaded>
    );
  }
  if (block.title) return <RecordCard block={block}>{content}</RecordCard>;
  return (
    <Loaded call={block.call} record={block.record}>
      {content}
    </Loaded>
  );
}
